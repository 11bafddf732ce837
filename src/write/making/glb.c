/* Binary glTF 2.0, for game engines and viewers: a scene in JSON, and then the triangles' positions and
 * normals. It is in metres, with y up and z to the south. */
#include "write/making/solid.h"

#include <jansson.h>

enum { GLB_MAGIC = 0x46546C67, GLB_VERSION = 2, CHUNK_JSON = 0x4E4F534A, CHUNK_BINARY = 0x004E4942 };
enum { FILE_HEAD = 12, CHUNK_HEAD = 8, GL_FLOAT = 5126, GL_ARRAY_BUFFER = 34962 };
enum { VECTOR_BYTES = 3 * sizeof(float), CORNER_BYTES = 2 * VECTOR_BYTES, FACET_BYTES = 3 * CORNER_BYTES };
enum { FLOOR_COLOR = 0xE8E2D4, WALL_COLOR = 0x51627A };

static const float METRES_PER_MM = 0.001F;

struct vector {
    float axes[3];
};

static struct vector with_y_up(const float from[3], float scale) {
    return (struct vector){{from[0] * scale, from[2] * scale, -from[1] * scale}};
}

static json_t *json_vector(struct vector vector) {
    return json_pack("[fff]", (double)vector.axes[0], (double)vector.axes[1], (double)vector.axes[2]);
}

/* A material's colour is linear, where ours are sRGB. */
static double linear(uint8_t channel) {
    double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static json_t *material(const char *name, struct color color) {
    return json_pack("{ss s{s[ffff] si} ss}", "name", name, "pbrMetallicRoughness", "baseColorFactor",
                     linear(color.red), linear(color.green), linear(color.blue), color.alpha / 255.0,
                     "metallicFactor", 0, "alphaMode", color.alpha == 255 ? "OPAQUE" : "BLEND");
}

static json_t *bound(const struct facets *part, bool is_upper) {
    struct vector bound = with_y_up(part->list[0].corners[0], METRES_PER_MM);
    for (size_t i = 0; i < 3 * part->count; i++) {
        struct vector corner = with_y_up(part->list[i / 3].corners[i % 3], METRES_PER_MM);
        for (unsigned axis = 0; axis < 3; axis++)
            if ((corner.axes[axis] > bound.axes[axis]) == is_upper) bound.axes[axis] = corner.axes[axis];
    }
    return json_vector(bound);
}

static json_t *accessor(const struct facets *part, size_t offset, json_t *min, json_t *max) {
    return json_pack("{si sI si sI ss so* so*}", "bufferView", 0, "byteOffset", (json_int_t)offset,
                     "componentType", GL_FLOAT, "count", 3 * (json_int_t)part->count, "type", "VEC3", "min",
                     min, "max", max);
}

/* False if memory ran out. */
static bool append(json_t *scene, const char *list, json_t *value) {
    return json_array_append_new(json_object_get(scene, list), value) == 0;
}

static bool add_parts(json_t *scene, const struct solid *solid) {
    static const char *const names[] = {"floor", "walls"};
    const struct drawing *drawing = &solid->drawing;
    const struct color colors[] = {drawing->options.given.bg ? drawing->frame.bg : color_opaque(FLOOR_COLOR),
                                   drawing->options.given.fg ? drawing->frame.fg : color_opaque(WALL_COLOR)};
    size_t offset = 0;
    for (int i = 0; i < SOLID_PARTS && solid->parts[i].count;
         offset += solid->parts[i++].count * FACET_BYTES) {
        const struct facets *part = &solid->parts[i];
        if (!append(scene, "accessors", accessor(part, offset, bound(part, false), bound(part, true))) ||
            !append(scene, "accessors", accessor(part, offset + VECTOR_BYTES, NULL, NULL)) ||
            !append(scene, "materials", material(names[i], colors[i])) ||
            !append(scene, "meshes",
                    json_pack("{ss s[{s{si si} si}]}", "name", names[i], "primitives", "attributes",
                              "POSITION", 2 * i, "NORMAL", 2 * i + 1, "material", i)) ||
            !append(scene, "nodes", json_pack("{ss si}", "name", names[i], "mesh", i)))
            return false;
    }
    return true;
}

static bool add_place(json_t *scene, const struct solid *solid, const char *name, cell_t cell,
                      const char *label) {
    float at[3];
    solid_place(solid, cell, at);
    maze_position position = grid_position(solid->drawing.view.grid, cell);
    return append(scene, "nodes",
                  json_pack("{ss so s{s[ii] ss*}}", "name", name, "translation",
                            json_vector(with_y_up(at, METRES_PER_MM)), "extras", "at", position.x, position.y,
                            "label", label));
}

static bool add_places(json_t *scene, const struct solid *solid) {
    const maze_t *maze = &solid->drawing.maze;
    const maze_options *options = &solid->drawing.options;
    bool added = add_place(scene, solid, "start", maze->start, options->start_label) &&
                 add_place(scene, solid, "finish", maze->finish, options->finish_label);
    for (size_t i = 0; added && i < maze->item_count; i++) {
        char name[32];
        snprintf(name, sizeof name, "%s-%u", item_type_names[maze->items[i].type], maze->items[i].id);
        added = add_place(scene, solid, name, maze->items[i].cell, NULL);
    }
    return added;
}

static int put_json(const char *bytes, size_t size, void *sink) {
    sink_bytes(sink, bytes, size);
    return 0;
}

static bool write_scene(struct sink *sink, const struct solid *solid, size_t binary_size) {
    const char *title = solid->drawing.frame.title;
    json_t *roots = json_array();
    json_t *scene =
        json_pack("{s{ss ss} si s[{ss sO}] s[] s[] s[] s[] s[{si sI si si}] s[{sI}]}", "asset", "version",
                  "2.0", "generator", "mazed", "scene", 0, "scenes", "name", title ? title : "maze", "nodes",
                  roots, "nodes", "meshes", "materials", "accessors", "bufferViews", "buffer", 0,
                  "byteLength", (json_int_t)binary_size, "byteStride", CORNER_BYTES, "target",
                  GL_ARRAY_BUFFER, "buffers", "byteLength", (json_int_t)binary_size);
    bool written = scene && add_parts(scene, solid) && add_places(scene, solid);
    for (size_t i = 0; written && i < json_array_size(json_object_get(scene, "nodes")); i++)
        written = json_array_append_new(roots, json_integer((json_int_t)i)) == 0;
    written = written && json_dump_callback(scene, put_json, sink, JSON_COMPACT) == 0;
    json_decref(roots);
    json_decref(scene);
    while (sink->size % 4 && !sink->failed) sink_char(sink, ' ');
    return written ? !sink->failed : context_out_of_memory(sink->context);
}

static void put_facets(struct sink *sink, const struct facets *part) {
    for (size_t i = 0; i < 3 * part->count && !sink->failed; i++) {
        struct vector corner = with_y_up(part->list[i / 3].corners[i % 3], METRES_PER_MM),
                      normal = with_y_up(part->list[i / 3].normal, 1);
        sink_floats(sink, corner.axes, 3);
        sink_floats(sink, normal.axes, 3);
    }
}

static bool write_glb(struct sink *sink, const struct view *view) {
    struct solid solid;
    if (!solid_init(&solid, view)) return false;
    size_t binary_size = (solid.parts[SOLID_FLOOR].count + solid.parts[SOLID_WALLS].count) * FACET_BYTES;
    struct sink scene = sink_in_memory(sink->context);
    if (!write_scene(&scene, &solid, binary_size)) return false;
    uint64_t size = (uint64_t)FILE_HEAD + CHUNK_HEAD + scene.size + CHUNK_HEAD + binary_size;
    if (size > UINT32_MAX)
        return context_fail(sink->context, MAZE_OVER_LIMIT, "fmt",
                            "A glb file holds at most 4 GiB. Ask for a smaller maze.");
    const uint32_t head[] = {GLB_MAGIC, GLB_VERSION, (uint32_t)size, (uint32_t)scene.size, CHUNK_JSON};
    for (size_t i = 0; i < COUNT_OF(head); i++) sink_word(sink, head[i]);
    sink_bytes(sink, scene.data, scene.size);
    sink_word(sink, (uint32_t)binary_size);
    sink_word(sink, CHUNK_BINARY);
    for (unsigned part = 0; part < SOLID_PARTS; part++) put_facets(sink, &solid.parts[part]);
    context_release(sink->context, scene.data);
    solid_release(&solid);
    return true;
}

const struct format format_glb = {
    .name = "glb",
    .summary = "A 3D scene in binary glTF, with named nodes for the ends and the items.",
    SOLID_FORMAT,
    .media_type = "model/gltf-binary",
    .extension = "glb",
    .bulk = {.usual_per_cell = 3000},
    .write = write_glb,
};
