/* GIF, through giflib's calls for a row at a time, which allocate only tables of a fixed size. */
#include "read/picture/decode.h"

#include <gif_lib.h>

/* A code of 12 bits stands for at most 4096 pixels. */
enum { TABLES_SIZE = 32 << 10, MOST_PIXELS_IN_A_BYTE = 4096 * 8 / 12 + 1 };

static bool is_signed(const uint8_t *bytes, size_t size) {
    return size >= 6 && (memcmp(bytes, "GIF87a", 6) == 0 || memcmp(bytes, "GIF89a", 6) == 0);
}

static int take_bytes(GifFileType *gif, GifByteType *out, int size) {
    return decoding_take(gif->UserData, out, (size_t)size) ? size : 0;
}

static bool read_extension(GifFileType *gif, GraphicsControlBlock *control) {
    int code;
    GifByteType *block;
    if (!DGifGetExtension(gif, &code, &block)) return false;
    if (code == GRAPHICS_EXT_FUNC_CODE && block) DGifExtensionToGCB(block[0], block + 1, control);
    while (block)
        if (!DGifGetExtensionNext(gif, &block)) return false;
    return true;
}

/* The frame is the picture. The screen round it, if that is larger, shows nothing. */
static bool read_frame(struct decoding *decoding, GifFileType *gif, int clear_index) {
    /* The first row and the step of each pass. The last is for a frame that is not interlaced. */
    static const uint8_t passes[][2] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0, 1}};
    struct bitmap *bitmap = decoding->bitmap;
    if (!DGifGetImageDesc(gif)) return false;
    const GifImageDesc *frame = &gif->Image;
    const ColorMapObject *colours = frame->ColorMap ? frame->ColorMap : gif->SColorMap;
    uint32_t width = (uint32_t)frame->Width, height = (uint32_t)frame->Height;
    if (!colours) return decoding_refuse(decoding, "it has no colours");
    if (!decoding_allocate(decoding, width, height, 1, (uint64_t)width * height / MOST_PIXELS_IN_A_BYTE))
        return false;
    for (int i = 0; i < colours->ColorCount; i++) {
        memcpy(bitmap->palette[i], &colours->Colors[i], 3);
        bitmap->palette[i][3] = i == clear_index ? 0 : 255;
    }
    for (size_t pass = frame->Interlace ? 0 : 4; pass < (frame->Interlace ? 4 : 5); pass++)
        for (uint32_t y = passes[pass][0]; y < height; y += passes[pass][1])
            if (!DGifGetLine(gif, bitmap_row(bitmap, y), frame->Width) ||
                !context_work(decoding->context, width))
                return false;
    return true;
}

static bool read_records(struct decoding *decoding, GifFileType *gif) {
    GraphicsControlBlock control = {.TransparentColor = NO_TRANSPARENT_COLOR};
    for (GifRecordType type; DGifGetRecordType(gif, &type);) {
        bool has_frame = decoding->bitmap->pixels;
        if (type == TERMINATE_RECORD_TYPE) return has_frame || decoding_refuse(decoding, "it has no pixels");
        if (type == IMAGE_DESC_RECORD_TYPE && has_frame) return refuse_animation(decoding->context);
        if (type == IMAGE_DESC_RECORD_TYPE ? !read_frame(decoding, gif, control.TransparentColor)
                                           : !read_extension(gif, &control))
            break;
    }
    return false;
}

static bool decode(struct decoding *decoding) {
    if (!context_charge(decoding->context, TABLES_SIZE)) return false;
    int error = 0;
    GifFileType *gif = DGifOpen(decoding, take_bytes, &error);
    bool decoded = gif && read_records(decoding, gif);
    const char *damage = GifErrorString(gif ? gif->Error : error);
    if (gif) DGifCloseFile(gif, &error);
    context_refund(decoding->context, TABLES_SIZE);
    return decoded || decoding_refuse(decoding, damage ? damage : "it cannot be decoded");
}

const struct codec codec_gif = {"GIF", is_signed, decode};
