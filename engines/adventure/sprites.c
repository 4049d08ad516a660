/* The sprites, as rows of letters that stand for colours. */
#include "engines/adventure/sprites.h"

#include "engines/adventure/palette.h"
#include "engines/adventure/world.h"

#include <string.h>

/* Any other character is transparent. */
static const uint8_t legend[128] = {
    ['k'] = STONE + 1,  ['g'] = STONE + 5,  ['G'] = STONE + 10, ['w'] = CHALK + 9,
    ['W'] = CHALK + 14, ['r'] = RED + 6,    ['R'] = RED + 10,   ['P'] = RED + 13,
    ['y'] = BRASS + 8,  ['Y'] = BRASS + 11, ['Z'] = BRASS + 14, ['t'] = TEAL + 6,
    ['T'] = TEAL + 10,  ['U'] = TEAL + 14,  ['s'] = SKIN + 10,  ['S'] = SKIN + 13,
    ['h'] = WOOD + 6,   ['H'] = WOOD + 9,   ['o'] = FLAME + 6,  ['O'] = FLAME + 9,
    ['f'] = FLAME + 11, ['F'] = FLAME + 15,
};

/* clang-format off */
static const struct {
    int32_t width;
    const char *letters;
} sprites[] = {
    [SPRITE_PLAYER] = {14,
        "......WW......"
        ".....wWW......"
        "....rRRRR....."
        "...rRRRRPR...."
        "..rrRRRRRPR..."
        "..rrrRRRRRR..."
        "..wwwWWWWWWW.."
        "..hhHHHSSSH..."
        ".hhHHHSSSkS..."
        ".hhHHsSSSkSS.."
        ".hhHHsSSSSSS.."
        ".hhhhhsSSRS..."
        "hHh..ttsss...."
        "hH..tTTTTTT..."
        "hh.tTtTTUTt..."
        ".h.yyYYYtTY..."
        "...yyYYYtTZ..."
        "..yyyYYYYtZ..."
        "..yyYYYYYYZY.."
        "..yyYYYYYYkY.."
        "..yyYYYYYYZY.."
        "..yyYYYYYYZY.."
        "..yyYYYYYYkY.."
        ".yyyYYYYYYZY.."
        ".yyyYYYYYYZYY."
        ".yyYYYYYYYZYY."
        ".yyyyyyYYYYYy."},
    [SPRITE_BOOT] = {6,
        ".rRR.."
        ".rRR.."
        ".rRRP."
        ".rrRRR"},
    [SPRITE_CAT_SITTING] = {16,
        ".........O...O.."
        ".........OO.OO.."
        ".........OOOOoO."
        "........OOZOOZo."
        "........OOOOOWW."
        ".O.......OOWWW.."
        "O.......OORRR..."
        "O......OOOOWW..."
        "O.....OOOOOWW..."
        ".O...OOoOOOWW..."
        ".O...OoooOOOW..."
        "..O..OoooOO.O..."
        "...OOOOOWWOWWW.."},
    [SPRITE_CAT_WALKING] = {20,
        ".O...........O...O.."
        "O............OO.OO.."
        "O............OOOOoO."
        "O...........OOZOOZO."
        ".O..OoOoOoOOOOOOOWW."
        "..OOOoOoOoOOOROWWW.."
        "...OOOOOOOOOORRR...."
        "...OOOOOOOOOOWW....."
        "...OOooWWWWoOO......"
        "..OO.o.....o.OO....."
        "..W...w...w...WW...."},
    [SPRITE_CAT_WALKING + 1] = {20,
        "O............O...O.."
        "O............OO.OO.."
        ".O...........OOOOoO."
        ".O..........OOZOOZO."
        ".O..OoOoOoOOOOOOOWW."
        "..OOOoOoOoOOOROWWW.."
        "...OOOOOOOOOORRR...."
        "...OOOOOOOOOOWW....."
        "....OOoWWWWOOo......"
        "....Oo......Oo......"
        "....WWw.....WWw....."},
    [SPRITE_CRAB] = {13,
        "P.P.......P.P"
        "RPR.W...W.RPR"
        ".R..k...k..R."
        ".rRRPPPPPRRr."
        "..rRRRRRRRr.."
        ".r.rrrrrrr.r."
        "r..r.....r..r"},
    [SPRITE_CRAB + 1] = {13,
        "............."
        ".PP.W...W.PP."
        "RRR.k...k.RRR"
        ".rRRPPPPPRRr."
        "..rRRRRRRRr.."
        "..rrrrrrrrr.."
        ".r..r...r..r."},
    [SPRITE_GULL] = {9,
        "ww.....ww"
        "..wW.Ww.."
        "....W...."},
    [SPRITE_GULL + 1] = {9,
        "........."
        "..wWWWw.."
        "ww..W..ww"},
    [SPRITE_FERRY] = {44,
        ".................kkkk............F.........."
        ".................RRRr............g.........."
        ".................WWWw............g.........."
        "......g..........RRRr....wwwww...g.........."
        "......g..........RRRr....wFwFw...g.........."
        "......g...WWWWWWWWWWWWWWWWWWWWW..g.........."
        "......g...wFFwFFwFFwFFwFFwFFww...g.........."
        "......g...wffwffwffwffwffwffww...g.........."
        "..WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW.....ggg."
        "..wwFwwFwwFwwFwwFwwFwwFwwFwwFwwFwwggggggggg."
        "gggggggggggggggggggggggggggggggggggggggggg.."
        ".kkkkkfkkkkfkkkkfkkkkfkkkkfkkkkfkkkkkkkkk..."
        "..kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk...."
        "w..rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrWw..."
        ".wwWw.ww...w....ww.....w....ww....wwWWw..ww."},
    [SPRITE_ITEMS + ITEM_HERRING] = {16,
        ".......tt......."
        "t....tTTTTTt...."
        "Tt.tTTTTTTTTTt.."
        ".TTTTUTUTUTTkUT."
        ".TTUUUUUUUUTUUUU"
        "Tt..wWWWWWWTWw.."
        "t.....wwTww....."
        ".......T........"
        "................"
        "................"},
    [SPRITE_ITEMS + ITEM_OIL] = {15,
        "..............Z"
        "......YZ.....Z."
        ".....yYYy...ZY."
        ".GG.rRPRRr.ZY.."
        "G..rRPRRRRrYy.."
        "G..rRPRRRRYy..."
        "G..rWWWWWwry..."
        ".G.rWWkWWwr...."
        "..GrWWWWWwr...."
        "...rRPRRRRr...."
        "...rRPRRRRr...."
        "...yYZYYYYy...."},
    [SPRITE_ITEMS + ITEM_LANTERN] = {9,
        "...yYy..."
        "..y...y.."
        "..y...y.."
        "...YZY..."
        "..YZYYy.."
        ".YZYYYyy."
        ".yUTTTty."
        ".yTTTTTy."
        ".yTTkTTy."
        ".yTTkTTy."
        ".yTTWTTy."
        ".yTTWTTy."
        ".YZYYYyy."
        "yYZYYYYyy"},
    [SPRITE_ITEMS + ITEM_LIT_LANTERN] = {9,
        "...yYy..."
        "..y...y.."
        "..y...y.."
        "...YZY..."
        "..YZYYy.."
        ".YZYYYyy."
        ".yfffffy."
        ".yffFffy."
        ".yfFFFfy."
        ".yfFFFfy."
        ".yffWffy."
        ".yffWffy."
        ".YZYYYyy."
        "yYZYYYYyy"},
    [SPRITE_ITEMS + ITEM_KEY] = {15,
        ".ZZZY.........."
        "ZY..Yy........."
        "Z....YZZZZZZZZY"
        "Z....YyyyyYyYYy"
        "YY..Yy....Y.Yy."
        ".yyyy.....y.yy."
        "..............."
        "..............."
        "..............."},
};
/* clang-format on */

void sprite_draw(const canvas *screen, int32_t sprite, int32_t x, int32_t y, bool mirrored)
{
    const canvas target = *screen;
    const char *letter = sprites[sprite].letters;
    int32_t width = sprites[sprite].width;
    int32_t direction = mirrored ? -1 : 1;
    for (int32_t row = y - (int32_t)strlen(letter) / width; row < y; row++) {
        for (int32_t column = 0; column < width; column++) {
            uint8_t color = legend[(size_t)*letter++];
            if (color)
                canvas_plot(&target, x + (column - width / 2) * direction, row, color);
        }
    }
}
