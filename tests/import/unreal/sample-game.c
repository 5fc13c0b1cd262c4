#include "tests/import/unreal/sample-game.h"

#include <glib/gstdio.h>

/* A formatted text that is never freed, which keeps the calls below short. */
#define TEXT(...) intern_and_free(g_strdup_printf(__VA_ARGS__))

static const char *intern_and_free(char *text)
{
    const char *interned = g_intern_string(text);
    g_free(text);
    return interned;
}

void save_text(const char *folder, const char *path, const char *text)
{
    g_autofree char *file = g_build_filename(folder, path, NULL);
    g_autofree char *parent = g_path_get_dirname(file);
    g_assert_cmpint(g_mkdir_with_parents(parent, 0700), ==, 0);
    /* A new file is written with no wait for the disk. */
    g_remove(file);
    g_assert_true(g_file_set_contents_full(file, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

void remove_folder(const char *path)
{
    g_autoptr(GDir) dir = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_folder(child);
    }
    g_assert_cmpint(g_remove(path), ==, 0);
}

static const char *member(const char *owner, const char *name)
{
    return owner ? TEXT("{MemberParent=@%s; MemberName=n:%s}", owner, name)
                 : TEXT("{MemberName=n:%s; bSelfContext=true}", name);
}

void add_call(Asset *asset, const char *node, const char *owner, const char *function)
{
    asset_add_node(asset, "EventGraph", node, "CallFunction",
                   TEXT("FunctionReference=%s", member(owner, function)));
}

void feed_variable(Asset *asset, const char *input, const char *owner, const char *variable)
{
    asset_add_node(asset, "EventGraph", "Get", "VariableGet",
                   TEXT("VariableReference=%s", member(owner, variable)));
    asset_wire(asset, TEXT("Get.%s", variable), input);
}

void add_click(Asset *asset, const char *button, const char *first_node)
{
    asset_add_node(asset, "EventGraph", TEXT("On%s", button), "ComponentBoundEvent",
                   TEXT("DelegatePropertyName=n:OnButtonBaseClicked; ComponentPropertyName=n:%s", button));
    asset_wire(asset, TEXT("On%s.then", button), TEXT("%s.execute", first_node));
}

void add_function(Asset *asset, const char *function)
{
    asset_add_node(asset, function, TEXT("%sEntry", function), "FunctionEntry", "");
    asset_add_node(asset, function, TEXT("%sResult", function), "FunctionResult", "");
    asset_wire(asset, TEXT("%sEntry.then", function), TEXT("%sResult.execute", function));
}

Asset *sample_button(const AssetVersion *version)
{
    Asset *asset =
        blueprint_new(version, "Widget", "W_Button", COMMON_BUTTON, "LabelText=t:Button; MinHeight=i:60");
    asset_add_widget(asset, NULL, "Label", "TextBlock",
                     "Text=t:Text Block; Font={Size=i:18}; Visibility=e:HitTestInvisible", NULL);
    asset_add_node(asset, "EventGraph", "Start", "Event", "EventReference={MemberName=n:PreConstruct}");
    add_call(asset, "Copy", "TextBlock", "SetText");
    asset_wire(asset, "Start.then", "Copy.execute");
    feed_variable(asset, "Copy.self", NULL, "Label");
    feed_variable(asset, "Copy.InText", NULL, "LabelText");
    return asset;
}

Asset *sample_screen(const AssetVersion *version, const char *name, const char *next)
{
    Asset *asset = blueprint_new(version, "Widget", name, ACTIVATABLE, "bIsBackHandler=true");
    asset_add_widget(asset, NULL, "Canvas", "CanvasPanel", "", NULL);
    asset_add_widget(asset, "Canvas", "Column", "VerticalBox", "",
                     "LayoutData={Offsets={Right=400; Bottom=200}; Anchors={Minimum=v:0.5,0.5; "
                     "Maximum=v:0.5,0.5}; Alignment=v:0.5,0.5}");
    asset_add_widget(asset, "Column", "Open", GAME_CLASS("W_Button"), "LabelText=t:设置",
                     "Padding={Bottom=10}");
    asset_add_widget(asset, "Column", "Close", GAME_CLASS("W_Button"), "", "");

    add_call(asset, "Leave", NULL, "DeactivateWidget");
    add_click(asset, "Close", "Leave");
    if (next) {
        add_call(asset, "Push", STACK, "BP_AddWidget");
        feed_variable(asset, "Push.self", GAME_CLASS("W_Layout"), "Menus");
        asset_set_pin(asset, "Push.ActivatableWidgetClass", TEXT("@/Game/%s.%s_C", next, next));
        add_click(asset, "Open", "Push");
    }
    add_function(asset, "BP_GetDesiredFocusTarget");
    feed_variable(asset, "BP_GetDesiredFocusTargetResult.ReturnValue", NULL, "Open");
    add_function(asset, "BP_GetDesiredInputConfig");
    asset_add_node(asset, "BP_GetDesiredInputConfig", "Make", "MakeStruct", "");
    asset_set_pin(asset, "Make.bIgnoreMoveInput", "true");
    asset_wire(asset, "Make.UIInputConfig", "BP_GetDesiredInputConfigResult.ReturnValue");
    return asset;
}

void save_sample_base(const AssetVersion *version, const char *folder)
{
    save_text(folder, "Game.uproject", "{}");
    save_text(
        folder, "Config/DefaultEngine.ini",
        "[/Script/Engine.Engine]\nGameViewportClientClassName=/Script/CommonUI.CommonGameViewportClient\n");
    save_text(folder, "Config/DefaultGame.ini",
              "[/Script/CommonInput.CommonInputSettings]\r\nInputData=" GAME_CLASS("B_Input") "\r\n");
    asset_save(blueprint_new(version, "", "B_Input", "/Script/CommonInput.CommonUIInputData",
                             "DefaultBackAction={DataTable=@/Game/DT_Actions.DT_Actions; RowName=n:Back}"),
               folder, "Content/B_Input");
    Asset *table = asset_new(version);
    asset_add(table, NULL, "DT_Actions", "DataTable", "");
    asset_add_row(table, "Back",
                  "DisplayName=t:Back; KeyboardInputTypeInfo={Key={KeyName=n:Escape}}; "
                  "DefaultGamepadInputTypeInfo={Key={KeyName=n:Gamepad_FaceButton_Right}}");
    asset_add_row(table, "Reset",
                  "KeyboardInputTypeInfo={Key={KeyName=n:R}; bActionRequiresHold=true; HoldTime=2}; "
                  "TouchInputTypeInfo={Key={KeyName=n:None}}");
    asset_save(table, folder, "Content/DT_Actions");

    Asset *layout = blueprint_new(version, "Widget", "W_Layout", "UserWidget", "");
    asset_add_widget(layout, NULL, "Canvas", "CanvasPanel", "", NULL);
    asset_add_widget(layout, "Canvas", "Menus", STACK, "TransitionDuration=0", FILL_CANVAS);
    asset_save(layout, folder, "Content/W_Layout");
    asset_save(sample_button(version), folder, "Content/W_Button");
}

void save_sample_game(const AssetVersion *version, const char *folder)
{
    save_sample_base(version, folder);
    asset_save(sample_screen(version, "W_MainMenu", "W_Options"), folder, "Content/W_MainMenu");
    asset_save(sample_screen(version, "W_Options", NULL), folder, "Content/W_Options");
}
