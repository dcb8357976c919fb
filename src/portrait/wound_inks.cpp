#include "portrait/wound_inks.h"

#include "portrait/shades.h"

namespace kiln::faces {

Rgba wound_color(WoundInk ink, Rgba skin) {
  const int light = luma(skin);
  // Grey is taken for metal or stone, whose wounds are cool and bare where those of flesh are warm.
  const int flesh = share_between(chroma(skin), 12, 44);
  const int pale = share_between(light, 140, 215);
  const int dark = share_between(light, 130, 60);
  const Rgba shadow = mixed(filtered(skin, mixed(rgb(0x504058), rgb(0x844050), flesh)), rgb(0x200614), 60 + dark / 2);
  const Rgba sore = mixed(mixed(skin, mixed(rgb(0xc86840), rgb(0xf0745c), flesh), 170 + dark / 16), shadow, pale / 8);
  switch (ink) {
    case WoundInk::none:
      break;
    case WoundInk::deep:
      return shadow;
    case WoundInk::shade:
      return mixed(skin, shadow, 150);
    case WoundInk::bruise:
      return mixed(mixed(skin, shadow, 56), sore, 20 + flesh / 8);
    case WoundInk::lit:
      return mixed(skin, rgb(0xfff4d8), 112 + pale / 3 + dark / 3);
    case WoundInk::tissue: {
      // On pale skin a scar is the darker of the two.
      const Rgba healed = mixed(rgb(0xf4f0f0), rgb(0xffc4b0), flesh);
      return mixed(skin, mixed(healed, mixed(rgb(0xb0a4b0), rgb(0xe8988c), flesh), pale), 168 + dark / 7);
    }
    case WoundInk::sore:
      return sore;
    case WoundInk::blood:
      // On dark skin a dark red is only another shadow.
      return mixed(mixed(shadow, rgb(0x800c24), 190), rgb(0xd02838), dark * 3 / 4);
    case WoundInk::raw:
      return mixed(skin, mixed(rgb(0xd42c38), rgb(0xf85048), dark), 224);
    case WoundInk::soot:
      return mixed(filtered(skin, rgb(0x5c4440)), rgb(0x201014), 90);
    case WoundInk::singe:
      return mixed(filtered(skin, rgb(0xb49078)), rgb(0x50281c), 48);
    case WoundInk::etched:
      return mixed(skin, mixed(rgb(0xc8e060), rgb(0xb4c050), pale), 170 + dark / 8);
    case WoundInk::stain:
      return mixed(mixed(skin, shadow, 90), rgb(0x607828), 130);
    case WoundInk::thread:
      return light < 72 ? mixed(skin, rgb(0xe8d8b8), 170) : mixed(shadow, rgb(0x181020), 150);
  }
  return skin;
}

}  // namespace kiln::faces
