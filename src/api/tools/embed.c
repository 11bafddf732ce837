/* usage: embed PATH FILE [PATH FILE]... > assets.c
 * Writes the files, and each one's gzip, as the `assets` of api/resource.h. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include <zlib.h>

enum { GZIP_WRAPPER = 16, BYTES_PER_LINE = 32 };

struct bytes {
    unsigned char *data;
    size_t size;
};

static struct bytes read_file(const char *name) {
    struct bytes file = {0};
    FILE *stream = fopen(name, "rb");
    if (!stream) return file;
    long size = fseek(stream, 0, SEEK_END) == 0 ? ftell(stream) : -1;
    if (size >= 0 && fseek(stream, 0, SEEK_SET) == 0)
        file = (struct bytes){malloc((size_t)size + 1), (size_t)size};
    if (file.data && fread(file.data, 1, file.size, stream) != file.size) {
        free(file.data);
        file.data = NULL;
    }
    fclose(stream);
    return file;
}

/* Gives no bytes unless it saves a tenth. */
static struct bytes gzip(struct bytes file) {
    size_t room = file.size - file.size / 10;
    struct bytes packed = {malloc(room + 1), 0};
    z_stream deflater = {
        .next_in = file.data, .avail_in = (uInt)file.size, .next_out = packed.data, .avail_out = (uInt)room};
    if (deflateInit2(&deflater, Z_BEST_COMPRESSION, Z_DEFLATED, GZIP_WRAPPER + MAX_WBITS, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) == Z_OK &&
        deflate(&deflater, Z_FINISH) == Z_STREAM_END)
        packed.size = deflater.total_out;
    deflateEnd(&deflater);
    return packed;
}

/* With a NUL after them, so that no array is empty. */
static void print_bytes(struct bytes bytes) {
    printf("(const unsigned char[]){");
    for (size_t i = 0; i < bytes.size; i++) printf("%s%u,", i % BYTES_PER_LINE ? "" : "\n", bytes.data[i]);
    printf("0}, %zu,\n", bytes.size);
}

static bool print_asset(const char *path, const char *name) {
    struct bytes file = read_file(name);
    if (!file.data) return false;
    struct bytes packed = gzip(file);
    printf("{\"%s\", %luu, ", path, crc32_z(0, file.data, file.size));
    print_bytes(file);
    if (packed.size)
        print_bytes(packed);
    else
        printf("NULL, 0");
    printf("},\n");
    free(packed.data);
    free(file.data);
    return true;
}

int main(int argc, char **argv) {
    printf("#include \"api/resource.h\"\n\nconst struct asset assets[] = {\n");
    for (int i = 1; i + 1 < argc; i += 2) {
        if (print_asset(argv[i], argv[i + 1])) continue;
        perror(argv[i + 1]);
        return EXIT_FAILURE;
    }
    printf("{0}};\n");
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
