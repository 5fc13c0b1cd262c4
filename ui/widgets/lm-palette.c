#include "ui/widgets/lm-palette.h"

#include "ui/widgets/lm-compat.h"

static const struct {
    const char *name, *css_class, *light, *dark;
} colours[LM_N_COLOURS] = {
    [LM_COLOUR_PLAIN] = {"plain", "plain", "#2e3436", "#eeeeec"},
    [LM_COLOUR_TRICKLE] = {"trickle", "trickle", "#1862c0", "#78aeed"},
    [LM_COLOUR_BUBBLE] = {"bubble", "bubble", "#b84000", "#ffa348"},
    [LM_COLOUR_LEAFMOST] = {"leafmost", "leafmost", "#177548", "#57e389"},
    [LM_COLOUR_ACTIVE_ROOT] = {"active_root", "active-root", "#8539a0", "#dc8add"},
    [LM_COLOUR_STOPPED] = {"stopped", "stopped", "#c01c28", "#ff7b63"},
    [LM_COLOUR_WARNING] = {"warning", "warning", "#8f6400", "#f8c555"},
    [LM_COLOUR_SECONDARY] = {"secondary", "secondary", "#5a5a62", "#bdbdc2"},
    [LM_COLOUR_CHANGED] = {"changed", "changed", "#fdf3c4", "#484020"},
    [LM_COLOUR_ON_FILL] = {"on_fill", "on-fill", "#ffffff", "#1a1a1a"},
};

bool lm_palette_is_dark(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default());
}

static const char *hex_of(LmColour colour)
{
    return lm_palette_is_dark() ? colours[colour].dark : colours[colour].light;
}

GdkRGBA lm_colour_rgba(LmColour colour)
{
    GdkRGBA rgba;
    gdk_rgba_parse(&rgba, hex_of(colour));
    return rgba;
}

const char *lm_colour_class(LmColour colour)
{
    return colours[colour].css_class;
}

static void define_colours(GtkCssProvider *provider)
{
    g_autoptr(GString) css =
        g_string_new("@import url('resource:///io/github/leafmost/Leafmost/ui/window/style.css');");

    for (LmColour colour = 0; colour < LM_N_COLOURS; colour++)
        g_string_append_printf(css, "@define-color lm_%s %s;", colours[colour].name, hex_of(colour));
    lm_compat_load_css(provider, css->str);
}

void lm_palette_install(void)
{
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();

    define_colours(provider);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(define_colours),
                            provider, G_CONNECT_SWAPPED);
}
