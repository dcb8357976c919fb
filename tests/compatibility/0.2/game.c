/* Run in this folder, it prints printed.txt. */
#include <spritekiln/c.h>
#include <stdio.h>

static unsigned checksum(const kiln_image* image) {
  unsigned sum = 0;
  for (int at = 0; at < image->width * image->height; ++at) {
    const kiln_rgba color = image->pixels[at];
    sum = sum * 31 + (color.a == 0 ? 0 : color.r + color.g + color.b);
  }
  return sum;
}

int main(void) {
  const kiln_bake_input input = {.struct_size = sizeof input, .project = "project"};
  const kiln_pack_options packing = {.struct_size = sizeof packing, .padding = 2};
  const kiln_baked* baked = kiln_bake(&input, &packing, NULL);
  const kiln_cell cell = kiln_sprite_cell(kiln_baked_find(baked, "tank"), NULL, "red", 90, 0);
  printf("tank %dx%d\n", cell.rect.w, cell.rect.h);
  printf("blip %zu\npond %zu\n", baked->sounds[0]->sample_count, baked->maps[0]->object_count);

  static char bytes[4096];
  FILE* file = fopen("project/sheets/orc.png", "rb");
  const kiln_image* base = kiln_decode_image(bytes, fread(bytes, 1, sizeof bytes, file), NULL);
  const kiln_clean_options hints = {.struct_size = sizeof hints, .frames = 1, .width = 24, .height = 24};
  const kiln_cleaned* cleaned = kiln_clean(base, &hints, NULL);
  printf("cleaned %d\n", cleaned->frames[0]->width);

  const kiln_species* orc = kiln_load_species(&input, "orc", NULL);
  const kiln_individual grom = {.struct_size = sizeof grom, .id = "grom", .champion = KILN_YES, .scars = 2};
  const kiln_image* face = kiln_species_portrait(orc, &grom, 0, NULL);
  printf("grom %u\n", checksum(face));

  kiln_champion rivals[] = {{"grom", 5}, {"urza", 0}};
  printf("urza %d\n", kiln_species_roster(orc, rivals, 2, NULL)[1].accent);

  kiln_image_free(face);
  kiln_species_free(orc);
  kiln_cleaned_free(cleaned);
  kiln_image_free(base);
  kiln_baked_free(baked);
  return fclose(file);
}
