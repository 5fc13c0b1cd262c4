/* A small CommonUI game, made with the asset writer. */
#pragma once

#include "tests/import/unreal/uasset-writer.h"

#define ACTIVATABLE "/Script/CommonUI.CommonActivatableWidget"
#define COMMON_BUTTON "/Script/CommonUI.CommonButtonBase"
#define STACK "/Script/CommonUI.CommonActivatableWidgetStack"
#define GAME_CLASS(name) "/Game/" name "." name "_C"
#define FILL_CANVAS "LayoutData={Offsets={Right=0; Bottom=0}; Anchors={Maximum=v:1,1}}"

void save_text(const char *folder, const char *path, const char *text);
void remove_folder(const char *path);

/* Graph nodes, each in the event graph. A call without an `owner` is on the Blueprint itself. */
void add_call(Asset *asset, const char *node, const char *owner, const char *function);
/* Wires a variable to an input pin. Without an `owner` it is the Blueprint's own. */
void feed_variable(Asset *asset, const char *input, const char *owner, const char *variable);
/* The click of a button runs `first_node`. */
void add_click(Asset *asset, const char *button, const char *first_node);
/* A function that returns on the pin "FUNCTIONResult.ReturnValue". */
void add_function(Asset *asset, const char *function);

/* W_Button, a CommonButton whose variable LabelText is its caption. */
Asset *sample_button(const AssetVersion *version);
/* A back handler in menu mode. It has the buttons Open, which pushes `next` on W_Layout's stack, and Close.
 */
Asset *sample_screen(const AssetVersion *version, const char *name, const char *next);
/* Game.uproject with its settings and input data, W_Layout and W_Button, but no screen. */
void save_sample_base(const AssetVersion *version, const char *folder);
/* Those, and the screens W_MainMenu and W_Options. */
void save_sample_game(const AssetVersion *version, const char *folder);
