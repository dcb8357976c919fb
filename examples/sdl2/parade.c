/* Bakes examples/skirmish at start-up, and drives each team's tanks round its map.
 * Usage: parade PROJECT [SCREENSHOT.bmp]. With a screenshot it draws one frame and ends. */
#include <SDL.h>
#include <spritekiln/c.h>
#include <stdio.h>
#include <stdlib.h>

enum { tank_count = 8, turn_ms = 24000 };

typedef struct Game {
  const kiln_baked* art;
  SDL_Renderer* renderer;
  SDL_Texture** pages;
  SDL_Texture* tileset;
} Game;

static int fail(const char* message) {
  fprintf(stderr, "error: %s\n", message);
  return EXIT_FAILURE;
}

static SDL_Texture* upload(SDL_Renderer* renderer, const kiln_image* image) {
  SDL_Texture* texture =
      SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, image->width, image->height);
  if (!texture) exit(fail(SDL_GetError()));
  SDL_UpdateTexture(texture, NULL, image->pixels, image->width * (int)sizeof(kiln_rgba));
  SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
  return texture;
}

static void draw_map(const Game* game, const kiln_map* map) {
  const int w = map->tile_size.w, h = map->tile_size.h, columns = map->tileset.width / w;
  for (int cell = 0; cell < map->size.w * map->size.h; ++cell) {
    const SDL_Rect from = {map->tiles[cell] % columns * w, map->tiles[cell] / columns * h, w, h};
    const SDL_Rect to = {cell % map->size.w * w, cell / map->size.w * h, w, h};
    SDL_RenderCopy(game->renderer, game->tileset, &from, &to);
  }
}

/* Draws a sprite with its pivot at `at`, and gives the place of its mount. */
static kiln_position draw(const Game* game, const char* key, const char* team, kiln_position at, double angle,
                          int64_t time_ms) {
  const kiln_sprite* sprite = kiln_baked_find(game->art, key);
  if (!sprite) return at;
  const kiln_cell cell = kiln_sprite_cell(sprite, NULL, team, angle, time_ms);
  const int left = (int)SDL_floor(at.x - sprite->pivot.x), top = (int)SDL_floor(at.y - sprite->pivot.y);
  const SDL_Rect from = {cell.rect.x, cell.rect.y, cell.rect.w, cell.rect.h};
  const SDL_Rect to = {left + cell.offset.x, top + cell.offset.y, cell.rect.w, cell.rect.h};
  SDL_RenderCopy(game->renderer, game->pages[cell.page], &from, &to);
  if (!sprite->mounts) return at;
  const kiln_position mount = sprite->mounts[kiln_sprite_heading_at(sprite, angle)];
  return (kiln_position){left + mount.x, top + mount.y};
}

static void draw_parade(const Game* game, kiln_position center, int64_t time_ms) {
  draw(game, "headquarters", NULL, center, 0, time_ms);
  for (int tank = 0; tank < tank_count; ++tank) {
    const char* team = game->art->teams[tank % game->art->team_count]->name;
    const double bearing = 360.0 * tank / tank_count + 360.0 * (double)time_ms / turn_ms;
    const double radians = bearing * M_PI / 180;
    const kiln_position at = {center.x + 72 * SDL_sin(radians), center.y - 72 * SDL_cos(radians)};
    draw(game, "turret", team, draw(game, "tank", team, at, bearing + 90, time_ms), bearing, time_ms);
  }
}

static int save_screenshot(SDL_Renderer* renderer, kiln_size size, const char* path) {
  SDL_Surface* shot = SDL_CreateRGBSurfaceWithFormat(0, size.w, size.h, 24, SDL_PIXELFORMAT_RGB24);
  const int failed = !shot || SDL_RenderReadPixels(renderer, NULL, shot->format->format, shot->pixels, shot->pitch) ||
                     SDL_SaveBMP(shot, path);
  SDL_FreeSurface(shot);
  return failed ? fail(SDL_GetError()) : EXIT_SUCCESS;
}

int main(int argc, char** argv) {
  if (argc < 2) return fail("name a project, such as examples/skirmish");
  const kiln_bake_input input = {.struct_size = sizeof input, .project = argv[1]};
  const kiln_diagnostic* error;
  Game game = {.art = kiln_bake(&input, NULL, &error)};
  if (!game.art) return fail(error->message);
  for (size_t i = 0; i < game.art->warning_count; ++i) fprintf(stderr, "warning: %s\n", game.art->warnings[i]->message);
  if (game.art->map_count == 0 || game.art->team_count == 0) return fail("the project needs a map and a team");

  const kiln_map* map = game.art->maps[0];
  const kiln_size size = {map->size.w * map->tile_size.w, map->size.h * map->tile_size.h};
  SDL_Window* window;
  if (SDL_Init(SDL_INIT_VIDEO) || SDL_CreateWindowAndRenderer(size.w, size.h, 0, &window, &game.renderer)) {
    return fail(SDL_GetError());
  }
  game.tileset = upload(game.renderer, &map->tileset);
  game.pages = calloc(game.art->page_count, sizeof(SDL_Texture*));
  if (!game.pages) return fail("out of memory");
  for (size_t i = 0; i < game.art->page_count; ++i) game.pages[i] = upload(game.renderer, game.art->pages[i]);

  int status = EXIT_SUCCESS;
  const Uint64 start = SDL_GetTicks64();
  for (int64_t time_ms = 0; !SDL_QuitRequested(); time_ms = (int64_t)(SDL_GetTicks64() - start)) {
    SDL_FlushEvents(SDL_WINDOWEVENT, SDL_LASTEVENT);
    draw_map(&game, map);
    for (size_t i = 0; i < map->object_count; ++i) {
      if (SDL_strcmp(map->objects[i]->type, "spawn") != 0) continue;
      const kiln_point cell = map->objects[i]->cell;
      draw_parade(&game, (kiln_position){(cell.x + 0.5) * map->tile_size.w, (cell.y + 0.5) * map->tile_size.h},
                  time_ms);
    }
    if (argc > 2) {
      status = save_screenshot(game.renderer, size, argv[2]);
      break;
    }
    SDL_RenderPresent(game.renderer);
    SDL_Delay(16);
  }

  free(game.pages);
  SDL_DestroyRenderer(game.renderer);
  SDL_DestroyWindow(window);
  SDL_Quit();
  kiln_baked_free(game.art);
  return status;
}
