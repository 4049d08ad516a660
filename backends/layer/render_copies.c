/* The calls that draw with a texture: copies, and triangles. Each adds its shape to the digest. */
#include "backends/layer/render_copies.h"

#include "backends/layer/digest.h"
#include "backends/layer/real_drawing.h"
#include "backends/layer/texture.h"
#include "common/hash.h"

/* ---- Copies ---- */

SDL_FRect copies_source(const game_texture *texture, const SDL_FRect *from)
{
    return from ? *from
                : (SDL_FRect){0, 0, (float)texture->copy.width, (float)texture->copy.height};
}

bool copies_add(SDL_Renderer *renderer, SDL_Texture *handle, copy_call copy)
{
    game_renderer *known = renderer_of(renderer);
    game_texture *texture = texture_for(known, handle);
    if (!texture)
        return reaches_sdl(false);
    const SDL_FRect from = copies_source(texture, copy.from);
    uint64_t shape = digest_begin_copy(known, texture, &from);
    shape = hash_pair(digest_area(shape, copy.to), copy.flip);
    const bool is_turned = copy.angle != 0;
    if (is_turned)
        shape = digest_point(shape, (float)copy.angle, 0);
    if (is_turned && copy.centre)
        shape = digest_point(shape, copy.centre->x, copy.centre->y);
    digest_add(known, shape, is_turned ? NULL : copy.to);
    if (!copy.to && !is_turned && texture->blend_mode == SDL_BLENDMODE_NONE &&
        !known->window_view.viewport && !known->window_view.clip)
        note_cover(known);
    return reaches_target(known, true);
}

/* ---- Triangles ---- */

typedef struct strided_array {
    const void *first;
    int stride;
} strided_array;

typedef struct triangle_call {
    strided_array xy, colours, uv;
    int vertex_count;
    strided_array indices;
    int index_count;
} triangle_call;

static void read_item(strided_array array, int64_t index, void *out, size_t size)
{
    memcpy(out, (const char *)array.first + index * array.stride, size);
}

static int64_t vertex_at(const triangle_call *call, int corner)
{
    const void *indices = call->indices.first;
    if (!indices)
        return corner;
    if (call->indices.stride == sizeof(Uint8))
        return ((const Uint8 *)indices)[corner];
    if (call->indices.stride == sizeof(Uint16))
        return ((const Uint16 *)indices)[corner];
    return ((const Uint32 *)indices)[corner];
}

/* False for a vertex that SDL refuses. */
static bool add_vertex(uint64_t *shape, const triangle_call *call, int64_t vertex, bool has_texture)
{
    SDL_FPoint point;
    vertex_colour colour;
    if (vertex >= call->vertex_count)
        return false;
    read_item(call->xy, vertex, &point, sizeof point);
    read_item(call->colours, vertex, &colour, sizeof colour);
    *shape = hash_pair(digest_point(*shape, point.x, point.y), colour_code(colour));
    if (!has_texture)
        return true;
    read_item(call->uv, vertex, &point, sizeof point);
    *shape = digest_point(*shape, point.x, point.y);
    return IS_SDL3 || (point.x >= 0 && point.x <= 1 && point.y >= 0 && point.y <= 1);
}

/* What this SDL refuses, a later one may draw, so such a call counts as well. */
static bool add_triangles(SDL_Renderer *renderer, SDL_Texture *handle, const triangle_call *call)
{
    game_renderer *known = renderer_of(renderer);
    game_texture *texture = texture_for(known, handle);
    const int corners = call->indices.first ? call->index_count : call->vertex_count;
    const int size = call->indices.first ? call->indices.stride : 1;
    if ((handle && (!texture || !call->uv.first)) || !call->xy.first || !call->colours.first ||
        corners % 3 != 0 || (size != 1 && size != 2 && size != 4))
        return reaches_sdl(false);

    uint64_t shape = digest_setting(digest_begin(known, SHAPE_TRIANGLES, texture), known->wrapping);
    bool is_valid = true;
    for (int corner = 0; corner < corners; corner++)
        is_valid &= add_vertex(&shape, call, vertex_at(call, corner), texture != NULL);
    if (corners > 0)
        digest_add(known, shape, NULL);
    return reaches_target(known, is_valid);
}

sdl_status our_SDL_RenderGeometry(SDL_Renderer *renderer, SDL_Texture *texture,
                                  const SDL_Vertex *vertices, int vertex_count, const int *indices,
                                  int index_count)
{
    if (!vertices)
        return SDL_RenderGeometry(renderer, texture, vertices, vertex_count, indices, index_count);
    return our_SDL_RenderGeometryRaw(renderer, texture, &vertices->position.x, sizeof *vertices,
                                     &vertices->color, sizeof *vertices, &vertices->tex_coord.x,
                                     sizeof *vertices, vertex_count, indices, index_count,
                                     sizeof *indices);
}

sdl_status our_SDL_RenderGeometryRaw(SDL_Renderer *renderer, SDL_Texture *texture, const float *xy,
                                     int xy_stride, const vertex_colour *colours, int colour_stride,
                                     const float *uv, int uv_stride, int vertex_count,
                                     const void *indices, int index_count, int index_size)
{
    const triangle_call call = {{xy, xy_stride}, {colours, colour_stride}, {uv, uv_stride},
                                vertex_count,    {indices, index_size},    index_count};
    return add_triangles(renderer, texture, &call)
               ? SDL_RenderGeometryRaw(renderer, texture, xy, xy_stride, colours, colour_stride, uv,
                                       uv_stride, vertex_count, indices, index_count, index_size)
               : STATUS_OK;
}
