/* usage: yaml_to_json < in.yaml > out.json
 * Plain scalars are typed as in YAML's JSON schema. Anchors and aliases work; tags and merge keys do not. */
#include <stdbool.h>
#include <stdlib.h>

#include <jansson.h>
#include <yaml.h>

static json_t *convert_scalar(const yaml_node_t *node) {
    const char *text = (const char *)node->data.scalar.value;
    size_t size = node->data.scalar.length;
    json_t *typed = node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE
                        ? json_loadb(text, size, JSON_DECODE_ANY, NULL)
                        : NULL;
    return typed ? typed : json_stringn(text, size);
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes as deep as the project's own spec. */
static json_t *convert(yaml_document_t *document, const yaml_node_t *node) {
    if (node->type == YAML_SCALAR_NODE) return convert_scalar(node);
    bool is_list = node->type == YAML_SEQUENCE_NODE, converted = true;
    json_t *json = is_list ? json_array() : json_object();
    if (is_list) {
        for (yaml_node_item_t *item = node->data.sequence.items.start; item < node->data.sequence.items.top;
             item++)
            converted &=
                json_array_append_new(json, convert(document, yaml_document_get_node(document, *item))) == 0;
    } else {
        for (yaml_node_pair_t *pair = node->data.mapping.pairs.start; pair < node->data.mapping.pairs.top;
             pair++) {
            const yaml_node_t *key = yaml_document_get_node(document, pair->key);
            const char *name = key->type == YAML_SCALAR_NODE ? (const char *)key->data.scalar.value : NULL;
            bool is_new = name && !json_object_get(json, name);
            if (!is_new)
                fprintf(stderr, "line %zu: a key is repeated, or is no text\n", key->start_mark.line + 1);
            converted &= is_new && json_object_set_new(
                                       json, name,
                                       convert(document, yaml_document_get_node(document, pair->value))) == 0;
        }
    }
    if (converted) return json;
    json_decref(json);
    return NULL;
}

int main(void) {
    yaml_parser_t parser;
    yaml_document_t document;
    if (!yaml_parser_initialize(&parser)) return EXIT_FAILURE;
    yaml_parser_set_input_file(&parser, stdin);
    json_t *json = NULL;
    if (yaml_parser_load(&parser, &document)) {
        const yaml_node_t *root = yaml_document_get_root_node(&document);
        json = root ? convert(&document, root) : NULL;
        yaml_document_delete(&document);
    } else {
        fprintf(stderr, "line %zu: %s\n", parser.problem_mark.line + 1, parser.problem);
    }
    yaml_parser_delete(&parser);
    bool written =
        json && json_dumpf(json, stdout, JSON_COMPACT | JSON_REAL_PRECISION(15)) == 0 && puts("") >= 0;
    json_decref(json);
    return written && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
