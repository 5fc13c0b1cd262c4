/* The mapping of Widget Blueprints: trees, geometry, input and graphs. */
#include "document/lm-origin.h"
#include "tests/import/unreal/unreal-project.h"

#define FILL "HorizontalAlignment=e:HAlign_Fill; VerticalAlignment=e:VAlign_Fill"
#define INPUT_SETTINGS "[/Script/CommonInput.CommonInputSettings]\n"

/* The pointer picks the widget in two opposite corners of the rect, and not just outside them. */
static void assert_rect(const Project *project, const char *id, int x, int y, int width, int height)
{
    g_autofree char *scenario =
        g_strdup_printf("move %d %d\nexpect picked = %s\nmove %d %d\nexpect picked = %s\nmove %d %d\nexpect "
                        "picked != %s\nmove %d %d\nexpect picked != %s",
                        x + 1, y + 1, id, x + width - 1, y + height - 1, id, x + width + 1, y + 1, id, x + 1,
                        y + height + 1, id);
    assert_plays(project->document, scenario);
}

TEST(test_anchors_at_any_screen)
{
    load(project, "Content/W_MainMenu.uasset");
    assert_rect(project, "W_MainMenu.Close", 760, 510, 400, 60);
    project->screen = "2560x1080";
    load(project, "Content/W_MainMenu.uasset");
    assert_rect(project, "W_MainMenu.Close", 1080, 510, 400, 60);
    project->screen = "3840x2160";
    load(project, "Content/W_MainMenu.uasset");
    assert_rect(project, "W_MainMenu.Close", 1520, 1020, 800, 120);
}

TEST(test_panels)
{
    Asset *asset = blueprint_new(version, "Widget", "W", ACTIVATABLE, "");
    asset_add_widget(asset, NULL, "Row", "HorizontalBox", "", NULL);
    asset_add_widget(asset, "Row", "Gone", "Image", "Visibility=e:Collapsed", "");
    asset_add_widget(asset, "Row", "Box", "SizeBox",
                     "WidthOverride=300; bOverride_WidthOverride=true; HeightOverride=9",
                     "Padding={Left=20}; VerticalAlignment=e:VAlign_Center");
    asset_add_widget(asset, "Box", "A", "Image", "", "");
    asset_add_widget(asset, "Row", "Grid", "GridPanel", "ColumnFill=[0; 1]", "Size={SizeRule=e:Fill}");
    asset_add_widget(asset, "Grid", "B", "Image", "Brush={ImageSize=v:100,50}", "");
    asset_add_widget(asset, "Grid", "C", "Image", "", "Column=i:1; Row=i:1");
    asset_add_widget(asset, "Row", "Tiles", "UniformGridPanel", "", "Size={SizeRule=e:Fill; Value=3}");
    asset_add_widget(asset, "Tiles", "Scale", "ScaleBox", "", FILL);
    asset_add_widget(asset, "Scale", "D", "Image", "", "");
    asset_add_widget(asset, "Tiles", "E", "Image", "", "Column=i:1");
    open_asset(project, asset);
    assert_rect(project, "W.A", 20, 524, 300, 32);
    assert_rect(project, "W.B", 320, 0, 100, 50);
    assert_rect(project, "W.C", 420, 50, 300, 32);
    assert_rect(project, "W.D", 720, 240, 600, 600);
    assert_rect(project, "W.E", 1320, 0, 32, 32);
}

TEST(test_inheritance_and_named_slots)
{
    Asset *frame =
        blueprint_new(version, "Widget", "Frame", ACTIVATABLE, "bAutoActivate=true; bIsModal=true");
    asset_add_widget(frame, NULL, "Body", "NamedSlot", "", NULL);
    asset_save(frame, project->root, "Content/Frame");
    asset_save(blueprint_new(version, "Widget", "Fancy", GAME_CLASS("Frame"), "bIsModal=false"),
               project->root, "Content/Fancy");
    Asset *asset = new_screen("");
    asset_add_widget(asset, "Root", "My Panel", GAME_CLASS("Fancy"),
                     "NamedSlotBindings=[{Name=n:Body; Content=#Inside}]", FILL);
    asset_add_widget(asset, "My Panel", "Inside", "Button", "", NULL);
    open_asset(project, asset);

    const LmDocument *document = project->document;
    const LmElementDecl *inside = &document->elements[lm_document_find_element(document, "W.Inside")];
    const LmElementDecl *slot = &document->elements[inside->parent];
    g_assert_cmpstr(slot->id, ==, "W.My Panel.Body");
    g_assert_true(g_str_has_suffix(slot->place.file, "/Frame.uasset"));
    g_assert_true(g_str_has_suffix(inside->place.file, "/W.uasset"));
    g_assert_true(document->elements[slot->parent].activatable->auto_activate);
    g_assert_false(document->elements[slot->parent].activatable->modal);
}

TEST(test_navigation_and_holds)
{
    Asset *asset = new_screen("DesiredFocusWidget={WidgetName=n:A}");
    asset_add_widget(asset, "Root", "A", "Button", "Navigation=#Rules", "");
    asset_add(asset, "A", "Rules", "WidgetNavigation", "Up={Rule=e:Explicit; WidgetToFocus=n:B}");
    asset_add_widget(asset, "Root", "B", GAME_CLASS("W_Button"),
                     "TriggeringInputAction={DataTable=@/Game/DT_Actions.DT_Actions; RowName=n:reset}",
                     "Padding={Top=100}");
    add_call(asset, "Close", NULL, "DeactivateWidget");
    add_click(asset, "B", "Close");
    open_asset(project, asset);
    assert_plays(project->document, "press Up\nexpect focus = W.B\nhold R 1\nexpect active W = true\nhold R "
                                    "2.1\nexpect active W = false");
}

static void save_object(const Project *project, const char *name, const char *class, const char *properties)
{
    g_autofree char *path = g_strconcat("Content/", name, NULL);
    Asset *asset = asset_new(ASSET_NEWEST);
    asset_add(asset, NULL, name, class, properties);
    asset_save(asset, project->root, path);
}

TEST(test_contexts_and_domains)
{
    save_text(project->root, "Config/DefaultGame.ini",
              INPUT_SETTINGS "bEnableEnhancedInputSupport=True\nActionDomainTable=/Game/Table.Table\n"
                             "InputData=/CommonUI/GenericInputData.GenericInputData_C\n");
    save_object(project, "IA_Map", "InputAction", "");
    save_object(project, "IA_Quit", "InputAction", "");
    save_object(project, "Pawn", "InputMappingContext",
                "Mappings=[{Action=@/Game/IA_Map.IA_Map; Key={KeyName=n:M}}]");
    save_object(project, "Menu", "InputMappingContext",
                "DefaultKeyMappings={Mappings=[{Action=@/Game/IA_Quit.IA_Quit; Key={KeyName=n:Q}}]}");
    save_object(project, "Table", "CommonInputActionDomainTable", "ActionDomains=[@/Game/Top.Top]");
    save_object(project, "Top", "CommonInputActionDomain", "Behavior=e:NeverBlock");
    Asset *asset = new_screen("InputMapping=@/Game/Menu.Menu; InputMappingPriority=i:2; "
                              "bOverrideActionDomain=true; ActionDomainOverride=~/Game/Top.Top");
    asset_add_widget(asset, "Root", "A", GAME_CLASS("W_Button"),
                     "TriggeringEnhancedInputAction=@/Game/IA_Map.IA_Map", "");
    open_asset(project, asset);
    assert_has(project->layout, "back-action=\"GenericBack\"");
    assert_has(project->layout, "<action name=\"IA_Map\" keys=\"M\"");
    assert_has(project->layout, "<mapping action=\"IA_Quit\" keys=\"Q\"");
    assert_has(project->layout, "context-priority=\"2\"");
    assert_has(project->layout, "<domain name=\"Top\" behavior=\"never-block\"");
    assert_has(project->layout, "domain=\"Top\"");
}

static Asset *screen_with_button(void)
{
    Asset *asset = new_screen("");
    asset_add_widget(asset, "Root", "Go", GAME_CLASS("W_Button"), "", "");
    return asset;
}

TEST(test_functions_are_inlined)
{
    Asset *asset = screen_with_button();
    asset_add_widget(asset, "Root", "Pages", "WidgetSwitcher", "", "Padding={Top=200}");
    asset_add_widget(asset, "Pages", "One", "Image", "", "");
    asset_add_widget(asset, "Pages", "Two", "Image", "", "");
    asset_add_node(asset, "Show", "Entry", "FunctionEntry", "");
    add_call(asset, "Switch", "WidgetSwitcher", "SetActiveWidgetIndex");
    feed_variable(asset, "Switch.self", NULL, "Pages");
    asset_wire(asset, "Entry.then", "Switch.execute");
    asset_wire(asset, "Entry.Page", "Switch.Index");
    asset_add_node(asset, "EventGraph", "Both", "ExecutionSequence", "");
    add_call(asset, "Call", NULL, "Show");
    asset_set_pin(asset, "Call.Page", "1");
    add_call(asset, "Sound", "/Script/Engine.GameplayStatics", "PlaySound2D");
    add_call(asset, "Quit", "/Script/Engine.KismetSystemLibrary", "QuitGame");
    asset_wire(asset, "Both.then_0", "Call.execute");
    asset_wire(asset, "Both.then_1", "Sound.execute");
    asset_wire(asset, "Sound.then", "Quit.execute");
    asset_wire(asset, "Quit.then", "Sound.execute");
    add_click(asset, "Go", "Both");
    open_asset(project, asset);
    assert_has(project->layout, "do=\"select W.Pages W.Two; leave\"");
}

TEST(test_what_does_not_reduce_is_opaque)
{
    Asset *asset = screen_with_button();
    asset_add_node(asset, "EventGraph", "Branch", "IfThenElse", "");
    feed_variable(asset, "Branch.Condition", NULL, "bIsDirty");
    add_call(asset, "Hide", NULL, "SetVisibility");
    asset_set_pin(asset, "Hide.InVisibility", "Hidden");
    asset_wire(asset, "Branch.else", "Hide.execute");
    add_click(asset, "Go", "Branch");
    open_asset(project, asset);
    assert_has(project->layout, "It calls SetVisibility only under a condition");
    assert_has(project->layout, "Content/W.uasset:W.EventGraph.Hide");
    assert_has(project->layout, "<unknown what=\"visibility\"");
    g_assert_false(finds(project, LM_CHECK_NO_WAY_BACK));

    asset = screen_with_button();
    add_call(asset, "Save", "/Script/Game.Saves", "SaveGame");
    add_call(asset, "Close", NULL, "DeactivateWidget");
    asset_wire(asset, "Save.then", "Close.execute");
    add_click(asset, "Go", "Save");
    open_asset(project, asset);
    assert_has(project->layout, "It calls SaveGame, which is in C++");
    assert_plays(project->document, "click W.Go\nexpect active W = false");
}

TEST(test_layers_by_tag)
{
    Asset *layout = blueprint_new(version, "Widget", "W_Layout", "UserWidget", "");
    asset_add_widget(layout, NULL, "Root", "Overlay", "", NULL);
    asset_add_widget(layout, "Root", "Menus", STACK, "", FILL);
    asset_add_widget(layout, "Root", "Top", STACK, "", FILL);
    asset_add_node(layout, "EventGraph", "Start", "Event", "EventReference={MemberName=n:OnInitialized}");
    add_call(layout, "Register", "/Script/Game.Layout", "RegisterLayer");
    asset_wire(layout, "Start.then", "Register.execute");
    asset_set_pin(layout, "Register.Tag", "(TagName=\"UI.Layer.Modal\")");
    feed_variable(layout, "Register.Layer", NULL, "Top");
    asset_save(layout, project->root, "Content/W_Layout");
    save_text(project->root, "Config/DefaultScreens.ini",
              "[S]\nMap=(((TagName=\"UI.Options\"), \"" GAME_CLASS("W_Options") "\"))");

    Asset *asset = screen_with_button();
    asset_add_node(asset, "EventGraph", "Push", "AsyncAction",
                   "ProxyFactoryFunctionName=n:PushSoftWidget; ProxyFactoryClass=@/Script/Game.Pusher");
    asset_set_pin(asset, "Push.Layer", "(TagName=\"UI.Layer.Modal\")");
    asset_set_pin(asset, "Push.Screen", "(TagName=\"UI.Options\")");
    add_click(asset, "Go", "Push");
    open_asset(project, asset);
    assert_plays(project->document,
                 "click W.Go\nexpect stack W_Layout.Menus = W\nexpect stack W_Layout.Top = W_Options");
    g_assert_null(strstr(project->layout, "RegisterLayer"));
}

TEST(test_dispatchers_and_binding_while_running)
{
    Asset *wrapper = blueprint_new(version, "Widget", "Wrapper", "UserWidget", "");
    asset_add_widget(wrapper, NULL, "Inner", "Button", "", NULL);
    asset_add_node(wrapper, "EventGraph", "Tell", "CallDelegate", "DelegateReference={MemberName=n:Chosen}");
    add_click(wrapper, "Inner", "Tell");
    asset_save(wrapper, project->root, "Content/Wrapper");

    Asset *asset = new_screen("");
    asset_add_widget(asset, "Root", "Item", GAME_CLASS("Wrapper"), "", "");
    asset_add_node(asset, "EventGraph", "Start", "Event", "EventReference={MemberName=n:Construct}");
    asset_add_node(asset, "EventGraph", "Bind", "AddDelegate", "DelegateReference={MemberName=n:Chosen}");
    asset_add_node(asset, "EventGraph", "Heard", "CustomEvent", "CustomFunctionName=n:Heard");
    add_call(asset, "Close", NULL, "DeactivateWidget");
    feed_variable(asset, "Bind.self", NULL, "Item");
    asset_wire(asset, "Start.then", "Bind.execute");
    asset_wire(asset, "Heard.OutputDelegate", "Bind.Delegate");
    asset_wire(asset, "Heard.then", "Close.execute");
    open_asset(project, asset);
    assert_plays(project->document, "click W.Item.Inner\nexpect active W = false");
}

TEST(test_back_function)
{
    for (const char *const *result = (const char *const[]){"true", "false", NULL}; *result; result++) {
        g_autofree char *scenario = g_strconcat("press Escape\nexpect active W = ", *result, NULL);
        Asset *asset = new_screen("bIsBackHandler=true");
        add_function(asset, "BP_OnHandleBackAction");
        asset_set_pin(asset, "BP_OnHandleBackActionResult.ReturnValue", *result);
        open_asset(project, asset);
        assert_plays(project->document, scenario);
    }
}

/* Adding a widget that was made once does not make another. */
TEST(test_only_new_widgets_are_added)
{
    for (int is_new = 0; is_new < 2; is_new++) {
        Asset *asset = screen_with_button();
        asset_add_node(asset, "EventGraph", "Make", "CreateWidget", "");
        asset_add_node(asset, "EventGraph", "Keep", "VariableSet", "VariableReference={MemberName=n:Kept}");
        add_call(asset, "Add", "UserWidget", "AddToViewport");
        asset_set_pin(asset, "Make.Class", "@" GAME_CLASS("W_Options"));
        asset_wire(asset, "Make.then", "Keep.execute");
        asset_wire(asset, "Make.ReturnValue", "Keep.Kept");
        asset_wire(asset, "Keep.then", "Add.execute");
        feed_variable(asset, "Add.self", NULL, "Kept");
        add_click(asset, "Go", is_new ? "Make" : "Add");
        open_asset(project, asset);
        assert_has(project->layout,
                   is_new ? "do=\"add-to-viewport W_Options\"" : "It calls AddToViewport with a widget");
    }
}

TEST(test_nodes_that_never_run)
{
    Asset *asset = screen_with_button();
    add_call(asset, "Loose", "/Script/Engine.GameplayStatics", "PlaySound2D");
    add_call(asset, "Mode", "WidgetBlueprintLibrary", "SetInputMode_GameOnly");
    asset_set_pin(asset, "Loose.execute", "");
    asset_wire(asset, "Loose.then", "Mode.execute");
    asset_add_node(asset, "Unused", "Inputs", "Tunnel", "");
    asset_wire(asset, "Inputs.then", "Mode.execute");
    asset_set(asset, "W", "MacroGraphs=[#Unused]");
    open_asset(project, asset);
    g_assert_false(finds(project, LM_CHECK_INPUT_MODE_BESIDE_ROUTER));
}

TEST(test_long_rich_text_leaves_room)
{
    g_autofree char *lines = g_strnfill(40, '\n');
    g_autofree char *text = g_strconcat("Text=t:<Bold>Thanks</>\r", lines, "End", NULL);
    Asset *asset = blueprint_new(version, "Widget", "W", ACTIVATABLE, "");
    asset_add_widget(asset, NULL, "Column", "VerticalBox", "", NULL);
    asset_add_widget(asset, "Column", "Credits", "RichTextBlock", text, "");
    asset_add_widget(asset, "Column", "Back", "Button", "", "");
    open_asset(project, asset);
    assert_has(project->layout, "text=\"Thanks&#10;");
    assert_plays(project->document, "move W.Back\nexpect picked = W.Back");
}

TEST(test_names_are_kept_as_spelled)
{
    Asset *asset = new_screen("");
    asset_add_widget(asset, "Root", "Odd", "CheckBox", "", "");
    asset_add_widget(asset, "Odd", "It's \"@2\" 好", "TextBlock", "", "");
    open_asset(project, asset);

    const LmDocument *document = project->document;
    LmIndex label = lm_document_find_element(document, "W.It's \"_2\" 好");
    g_assert_cmpstr(lm_element_source_name(&document->elements[label]), ==, "It's \"@2\" 好");
}

TEST(test_notice_stays_during_its_delay)
{
    Asset *asset = new_screen("");
    asset_add_node(asset, "EventGraph", "Start", "Event", "EventReference={MemberName=n:Construct}");
    add_call(asset, "Wait", "/Script/Engine.KismetSystemLibrary", "Delay");
    add_call(asset, "Close", NULL, "RemoveFromParent");
    asset_set_pin(asset, "Wait.Duration", "3.0");
    asset_wire(asset, "Start.then", "Wait.execute");
    asset_wire(asset, "Wait.then", "Close.execute");
    open_asset(project, asset);
    assert_has(project->layout, "It calls RemoveFromParent only under a condition, or later.");
    assert_plays(project->document, "expect leafmost = W");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("/umg/anchors", test_anchors_at_any_screen);
    ADD_TEST("/umg/panels", test_panels);
    ADD_TEST("/umg/inheritance", test_inheritance_and_named_slots);
    ADD_TEST("/umg/navigation", test_navigation_and_holds);
    ADD_TEST("/umg/contexts", test_contexts_and_domains);
    ADD_TEST("/umg/inlining", test_functions_are_inlined);
    ADD_TEST("/umg/opaque", test_what_does_not_reduce_is_opaque);
    ADD_TEST("/umg/layers", test_layers_by_tag);
    ADD_TEST("/umg/dispatchers", test_dispatchers_and_binding_while_running);
    ADD_TEST("/umg/back-function", test_back_function);
    ADD_TEST("/umg/new-widgets", test_only_new_widgets_are_added);
    ADD_TEST("/umg/dead-nodes", test_nodes_that_never_run);
    ADD_TEST("/umg/rich-text", test_long_rich_text_leaves_room);
    ADD_TEST("/umg/names", test_names_are_kept_as_spelled);
    ADD_TEST("/umg/delay", test_notice_stays_during_its_delay);
    return g_test_run();
}
