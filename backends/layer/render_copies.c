/* The calls that draw with a texture: copies, and triangles. Each adds its shape to the digest. */
#include "backends/layer/digest.h"
#include "backends/layer/texture.h"
#include "common/hash.h"

/* NULL for a texture that SDL refuses. */
static game_texture *texture_for(const game_renderer *renderer, const SDL_Texture *handle)
{
    game_texture *texture = texture_of(handle);
    return texture && texture->renderer == renderer ? texture : NULL;
}

/* ---- Copies ---- */

typedef struct copy_call {
    const SDL_Rect *from;
    const SDL_FRect *to;
    double angle;
    const SDL_FPoint *centre;
    SDL_RendererFlip flip;
} copy_call;

static bool add_copy(SDL_Renderer *renderer, SDL_Texture *handle, copy_call copy)
{
    game_renderer *known = renderer_of(renderer);
    game_texture *texture = texture_for(known, handle);
    if (!texture)
        return reaches_sdl(false);
    const SDL_FRect from = area_in_floats(
        copy.from ? *copy.from : (SDL_Rect){0, 0, texture->copy.width, texture->copy.height});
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

int our_SDL_RenderCopy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *from,
                       const SDL_Rect *to)
{
    const SDL_FRect exact = area_in_floats(to ? *to : (SDL_Rect){0});
    return add_copy(renderer, texture, (copy_call){from, .to = to ? &exact : NULL})
               ? SDL_RenderCopy(renderer, texture, from, to)
               : 0;
}

int our_SDL_RenderCopyF(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *from,
                        const SDL_FRect *to)
{
    return add_copy(renderer, texture, (copy_call){from, .to = to})
               ? SDL_RenderCopyF(renderer, texture, from, to)
               : 0;
}

int our_SDL_RenderCopyEx(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *from,
                         const SDL_Rect *to, double angle, const SDL_Point *centre,
                         SDL_RendererFlip flip)
{
    const SDL_FRect exact = area_in_floats(to ? *to : (SDL_Rect){0});
    const SDL_FPoint pivot =
        centre ? (SDL_FPoint){(float)centre->x, (float)centre->y} : (SDL_FPoint){0};
    return add_copy(renderer, texture,
                    (copy_call){from, to ? &exact : NULL, angle, centre ? &pivot : NULL, flip})
               ? SDL_RenderCopyEx(renderer, texture, from, to, angle, centre, flip)
               : 0;
}

int our_SDL_RenderCopyExF(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *from,
                          const SDL_FRect *to, double angle, const SDL_FPoint *centre,
                          SDL_RendererFlip flip)
{
    return add_copy(renderer, texture, (copy_call){from, to, angle, centre, flip})
               ? SDL_RenderCopyExF(renderer, texture, from, to, angle, centre, flip)
               : 0;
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
    SDL_Color colour;
    if (vertex >= call->vertex_count)
        return false;
    read_item(call->xy, vertex, &point, sizeof point);
    read_item(call->colours, vertex, &colour, sizeof colour);
    *shape = digest_colour(digest_point(*shape, point.x, point.y), colour);
    if (!has_texture)
        return true;
    read_item(call->uv, vertex, &point, sizeof point);
    *shape = digest_point(*shape, point.x, point.y);
    return point.x >= 0 && point.x <= 1 && point.y >= 0 && point.y <= 1;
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

    uint64_t shape = digest_begin(known, SHAPE_TRIANGLES, texture);
    bool is_valid = true;
    for (int corner = 0; corner < corners; corner++)
        is_valid &= add_vertex(&shape, call, vertex_at(call, corner), texture != NULL);
    if (corners > 0)
        digest_add(known, shape, NULL);
    return reaches_target(known, is_valid);
}

int our_SDL_RenderGeometry(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Vertex *vertices,
                           int vertex_count, const int *indices, int index_count)
{
    if (!vertices)
        return SDL_RenderGeometry(renderer, texture, vertices, vertex_count, indices, index_count);
    return our_SDL_RenderGeometryRaw(renderer, texture, &vertices->position.x, sizeof *vertices,
                                     &vertices->color, sizeof *vertices, &vertices->tex_coord.x,
                                     sizeof *vertices, vertex_count, indices, index_count,
                                     sizeof *indices);
}

int our_SDL_RenderGeometryRaw(SDL_Renderer *renderer, SDL_Texture *texture, const float *xy,
                              int xy_stride, const SDL_Color *colours, int colour_stride,
                              const float *uv, int uv_stride, int vertex_count, const void *indices,
                              int index_count, int index_size)
{
    const triangle_call call = {{xy, xy_stride}, {colours, colour_stride}, {uv, uv_stride},
                                vertex_count,    {indices, index_size},    index_count};
    return add_triangles(renderer, texture, &call)
               ? SDL_RenderGeometryRaw(renderer, texture, xy, xy_stride, colours, colour_stride, uv,
                                       uv_stride, vertex_count, indices, index_count, index_size)
               : 0;
}
