/* Spritekiln's C interface, for C99 and for any language that can call it. docs/native.md has examples.
 *
 * Errors     A function that can fail returns NULL. Unless `error` is NULL, it sets `*error` to the reason, which the
 *            caller frees, or to NULL on success.
 * Ownership  Arguments are borrowed only for the call. A result owns all that it points to, until its own `_free`
 *            function, which also accepts NULL.
 * Threads    Work is done on the calling thread. Results never change, so threads may share them.
 * Text       UTF-8, ending in a zero byte.
 * Growth     Where a struct begins with `struct_size`, set that to its `sizeof`, and zero the members that you do not
 *            use: zero is always the default. Later versions add members to the end of those structs, and of the
 *            results, which only the library may make or copy. The plain values never change.
 */
#ifndef SPRITEKILN_C_H
#define SPRITEKILN_C_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(modernize-use-using, readability-identifier-naming, performance-enum-size) */

/** The library's version, such as "0.2.0". */
const char* kiln_version(void);

/* Plain values */

/** For an option that is on or off. 0 leaves it to the library. */
enum { KILN_YES = 1, KILN_NO = -1 };

typedef struct kiln_rgba {
  uint8_t r, g, b, a;
} kiln_rgba;

/** A pixel or a map's cell, counted from the top left. */
typedef struct kiln_point {
  int x, y;
} kiln_point;

/** A place between pixels: (0.5, 0.5) is the centre of the first. */
typedef struct kiln_position {
  double x, y;
} kiln_position;

typedef struct kiln_size {
  int w, h;
} kiln_size;

typedef struct kiln_rect {
  int x, y, w, h;
} kiln_rect;

/** Part of a frame, in fractions of its width and height. */
typedef struct kiln_region {
  double x0, y0, x1, y1;
} kiln_region;

typedef struct kiln_image {
  int width, height;
  const kiln_rgba* pixels; /**< Row by row from the top, with no gaps. */
} kiln_image;

/** One trimmed picture. Draw the page's rectangle at (position - the sprite's pivot + offset). */
typedef struct kiln_cell {
  int page;
  kiln_rect rect;    /**< On the page. An empty picture has no size. */
  kiln_point offset; /**< Of `rect` in the sprite's box. */
} kiln_cell;

/* Errors and warnings */

/** Something wrong with the input. A text that does not apply is empty, never NULL. */
typedef struct kiln_diagnostic {
  const char* message; /**< All the rest in one line. */
  const char* file;
  int line;          /**< From 1, or 0 when there is none. */
  const char* field; /**< A manifest field such as `sprites[2].fw`, or the name of an option. */
  const char* cause;
  const char* mend; /**< What to do about it. */
  size_t box_count;
  const kiln_rect* boxes; /**< The places on a sheet that it is about. */
  const char* token;      /**< For a doubt about a sheet, what `accept` takes to quiet it. */
} kiln_diagnostic;

/** Warnings are not freed this way: they belong to their result. */
void kiln_error_free(const kiln_diagnostic* error);

/* Images */

/** Reads the bytes of a still PNG, JPEG, WebP, GIF or Aseprite file. */
const kiln_image* kiln_decode_image(const void* file, size_t size, const kiln_diagnostic** error);

/** Only for an image that a function returned. */
void kiln_image_free(const kiln_image* image);

/* Baking */

/** A project on disk or in memory. What a callback returns need last only until either is called again. */
typedef struct kiln_bake_input {
  size_t struct_size;
  /** The path of a project's folder, or of its manifest. Nothing is written there. It excludes all that follows. */
  const char* project;
  /** The text of a `manifest.json`, if there is one. */
  const char* manifest;
  /** The Lua files directly in the `programs` folder, such as "programs/tank.lua", and then NULL. */
  const char* const* program_files;
  /** Gives a file's bytes and sets `*size`, or gives NULL when it has none. `path` is relative to the project, with `/`
   *  between its parts and no `.` or `..` among them. */
  const void* (*read)(void* user, const char* path, size_t* size);
  /** Needed only for folders of frames. Gives the paths that `read` takes for the files directly in a folder, and then
   *  NULL. Gives NULL when `path` is no folder. */
  const char* const* (*list)(void* user, const char* path);
  void* user;
} kiln_bake_input;

typedef struct kiln_pack_options {
  size_t struct_size;
  int padding;      /**< The gap between neighbours, or KILN_NO. The default is 1. */
  int max_size;     /**< The longest side of a page. The default is 2048. */
  int extrude;      /**< How many times a cell's edge pixels are repeated outside it. */
  int upscale;      /**< Each pixel becomes a square of this side. */
  int power_of_two; /**< KILN_YES rounds each side of a page up to one. */
  int premultiply;  /**< KILN_YES multiplies colours by their alpha. */
  int bleed;        /**< KILN_YES gives clear pixels the nearest colour. Not with `premultiply`. */
  int trim;         /**< KILN_NO makes each cell its sprite's whole box. */
} kiln_pack_options;

enum { KILN_PLAY_LOOP, KILN_PLAY_ONCE, KILN_PLAY_PINGPONG };

typedef struct kiln_animation {
  const char* name;
  size_t frame_count;
  const int* durations; /**< Milliseconds, one for each frame. */
  int play;             /**< A KILN_PLAY_ value. */
} kiln_animation;

typedef struct kiln_sprite {
  const char* key;
  kiln_size size;              /**< The box that holds every cell. */
  kiln_position pivot;         /**< In that box. */
  int scale;                   /**< Baked pixels for each world pixel. */
  int headings;                /**< Evenly spaced, clockwise from up. */
  const kiln_position* mounts; /**< In the box, one for each heading; NULL without a mount. */
  size_t animation_count;      /**< At least 1. */
  const kiln_animation* const* animations;
} kiln_sprite;

typedef struct kiln_team {
  const char* name;
  kiln_rgba color;
} kiln_team;

/** One channel of sound. */
typedef struct kiln_sound {
  const char* key;
  int rate; /**< Samples a second. */
  int loop; /**< 1 when its end joins its start, or else 0. */
  size_t sample_count;
  const int16_t* samples;
} kiln_sound;

typedef struct kiln_terrain {
  const char* name;
  int walkable; /**< 1 or 0. */
} kiln_terrain;

/** Something that a game places on a map, such as a `spawn` or a `deposit`. */
typedef struct kiln_map_object {
  const char* type;
  const char* symbol; /**< What stood for it in the grid. A generated map gives its player's number, from 1. */
  kiln_point cell;
} kiln_map_object;

typedef struct kiln_map {
  const char* key;
  kiln_size size;       /**< In cells. */
  const uint8_t* cells; /**< Row by row; each is an index into `terrains`. */
  const int* tiles;     /**< Row by row; each is a tile of `tileset`, counted from 0 in reading order. */
  kiln_size tile_size;
  kiln_image tileset; /**< Tiles in rows, with no gaps. */
  size_t terrain_count;
  const kiln_terrain* const* terrains;
  size_t object_count;
  const kiln_map_object* const* objects;
} kiln_map;

/** Sprites, sounds and maps are sorted by key. */
typedef struct kiln_baked {
  size_t page_count;
  const kiln_image* const* pages;
  size_t sprite_count;
  const kiln_sprite* const* sprites;
  size_t team_count;
  const kiln_team* const* teams;
  size_t sound_count;
  const kiln_sound* const* sounds;
  size_t map_count;
  const kiln_map* const* maps;
  size_t warning_count;
  const kiln_diagnostic* const* warnings;
} kiln_baked;

/** Draws or cleans every sprite, gives it its headings and teams, and packs it; makes the sounds and maps. A missing or
 *  broken sheet leaves the program with its key in place, with a warning. `options` may be NULL. */
const kiln_baked* kiln_bake(const kiln_bake_input* input, const kiln_pack_options* options,
                            const kiln_diagnostic** error);
void kiln_baked_free(const kiln_baked* baked);

/* Lookup. These allocate nothing. */

/** NULL when there is no such key. */
const kiln_sprite* kiln_baked_find(const kiln_baked* baked, const char* key);

/** The cell to draw. An `animation` or a `team` that is NULL or unknown gives the sprite's first. `angle` is in degrees
 *  clockwise from up, and `time_ms` counts from the animation's start. A NULL sprite gives an empty cell. */
kiln_cell kiln_sprite_cell(const kiln_sprite* sprite, const char* animation, const char* team, double angle,
                           int64_t time_ms);

/** The heading nearest to `angle`, which is its index in `mounts`. A NULL sprite gives 0. */
int kiln_sprite_heading_at(const kiln_sprite* sprite, double angle);

/** Sets `*place`, in the sprite's box, and gives 1. Gives 0 when the frame that shows has no point of that name. */
int kiln_sprite_point(const kiln_sprite* sprite, const char* name, const char* animation, double angle, int64_t time_ms,
                      kiln_position* place);

/** Points `*corners` at a hitbox's, which are in the sprite's box and run clockwise, and gives how many there are: 0
 *  when the frame that shows has none of that name. They last as long as the bake. */
size_t kiln_sprite_hitbox(const kiln_sprite* sprite, const char* name, const char* animation, double angle,
                          int64_t time_ms, const kiln_position** corners);

/* Cleaning */

/** What becomes of a shadow painted on the background. */
enum { KILN_SHADOW_SOFTEN, KILN_SHADOW_KEEP, KILN_SHADOW_REMOVE };

enum { KILN_TOOL_ERASE, KILN_TOOL_KEEP, KILN_TOOL_HEAL };

/** A round brush, drawn through some of the sheet's pixels. */
typedef struct kiln_stroke {
  int tool; /**< A KILN_TOOL_ value. Healing paints what is under it again from what lies round it. */
  int width;
  const kiln_point* points;
  size_t point_count;
} kiln_stroke;

/** Hints. Whatever is left zero is inferred from the sheet, and whatever is set wins. */
typedef struct kiln_clean_options {
  size_t struct_size;
  int frames;                     /**< In any layout. */
  int width, height;              /**< Of a finished frame. One side alone keeps the aspect. */
  int colors;                     /**< The most colours in the result, team magenta aside. */
  double pitch;                   /**< Image pixels for each art pixel; 1 means that there is no grid. */
  const kiln_region* anim_region; /**< Everything outside it stands still, and is frozen. */
  const kiln_rgba* background;    /**< The colour to key out. */
  const kiln_rgba* outline;       /**< Gives the silhouette an outline of this colour. */
  const kiln_rgba* palette;       /**< Forces these colours, of which there are up to 256. */
  size_t palette_count;
  int shadow;             /**< A KILN_SHADOW_ value. */
  int strip_background;   /**< KILN_NO keeps the background. */
  int stabilize;          /**< Whether the frames are one animation, to be aligned. */
  int freeze;             /**< Whether to make what holds still identical in all frames. */
  int pockets;            /**< Whether to remove every enclosed patch of the background's colour. */
  int despeckle;          /**< KILN_NO keeps specks. */
  int finished;           /**< KILN_YES only cuts the art into its cells; KILN_NO cleans it whatever it looks like. */
  const kiln_point* keep; /**< The patch of the sheet at each is art. */
  size_t keep_count;
  const kiln_point* erase; /**< The patch of the sheet at each is not. */
  size_t erase_count;
  const kiln_rect* boxes; /**< The frames, in order. Whatever is in none is dropped. */
  size_t box_count;
  const kiln_stroke* strokes; /**< A later one wins. */
  size_t stroke_count;
  const char* const* accept; /**< The tokens of warnings that are to be quiet. */
  size_t accept_count;
  int tighten; /**< The sheet's pixels to take off the rim. */
  int despill; /**< KILN_YES takes the key's reflection out of the art. */
} kiln_clean_options;

typedef struct kiln_cleaned {
  size_t frame_count;
  const kiln_image* const* frames; /**< Equal in size, in reading order. */
  size_t warning_count;
  const kiln_diagnostic* const* warnings; /**< Guesses on weak evidence. Each `field` names the hint that settles it. */
} kiln_cleaned;

/** Turns a generated sheet into frames that can ship. `options` may be NULL. */
const kiln_cleaned* kiln_clean(const kiln_image* sheet, const kiln_clean_options* options,
                               const kiln_diagnostic** error);
void kiln_cleaned_free(const kiln_cleaned* cleaned);

/* Portraits */

enum { KILN_SCARS_STROKES, KILN_SCARS_WOUNDS };

typedef struct kiln_species_options {
  size_t struct_size;
  const kiln_rgba* protect; /**< Colours that are never changed. */
  size_t protect_count;
  const kiln_region* crop; /**< What a sized portrait shows. Without it, the base is trimmed to its body. */
  /** Where no wound goes. Unless it is NULL, it takes the place of the eyes that would be found. */
  const kiln_region* keep_clear;
  size_t keep_clear_count;
  const kiln_rgba* dye; /**< Lets a grey species' champions wear colours, starting from this one. */
  int scar_set;         /**< A KILN_SCARS value. */
} kiln_species_options;

/** A base portrait, prepared for quick recolouring. */
typedef struct kiln_species {
  size_t warning_count;
  const kiln_diagnostic* const* warnings;
} kiln_species;

typedef struct kiln_individual {
  size_t struct_size;
  const char* id;
  double variance; /**< From 0 to 1: how far a regular's hue may stray. */
  int champion;    /**< KILN_YES for one. */
  int scars;       /**< At least this many, up to 64. */
  int accent;      /**< A champion's, from `kiln_species_roster`. With 0 the id chooses. */
} kiln_individual;

/** A plain value: one of a roster. */
typedef struct kiln_champion {
  const char* id;
  int accent; /**< From 1, or 0 for a newcomer. */
} kiln_champion;

/** `options` may be NULL. */
const kiln_species* kiln_species_from_image(const kiln_image* base, const kiln_species_options* options,
                                            const kiln_diagnostic** error);
/** One of the manifest's `species`. */
const kiln_species* kiln_load_species(const kiln_bake_input* input, const char* key, const kiln_diagnostic** error);
void kiln_species_free(const kiln_species* species);

/** The individual's face, as a square of `size` pixels up to 4,096, or at the base's own size when that is 0. */
const kiln_image* kiln_species_portrait(const kiln_species* species, const kiln_individual* individual, int size,
                                        const kiln_diagnostic** error);

/** A frame or a whole strip of this species, in the individual's colour. */
const kiln_image* kiln_species_recolor(const kiln_species* species, const kiln_image* clip,
                                       const kiln_individual* individual, const kiln_diagnostic** error);

/**
 * Gives each newcomer among `champions` the free accent that looks least like those taken, and returns `champions`.
 * Store the accents and pass them back: those who have one keep it. When none is free, the least worn are given again.
 * On an error nothing is changed. `champions` is not NULL, even when `count` is 0.
 */
kiln_champion* kiln_species_roster(const kiln_species* species, kiln_champion* champions, size_t count,
                                   const kiln_diagnostic** error);

/* NOLINTEND(modernize-use-using, readability-identifier-naming, performance-enum-size) */
#ifdef __cplusplus
}
#endif

#endif
