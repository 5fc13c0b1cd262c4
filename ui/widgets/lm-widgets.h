/* Small parts that the panes share. */
#pragma once

#include "language/lm-keys.h"
#include "ui/widgets/lm-palette.h"

void lm_set_css_class(GtkWidget *widget, const char *css_class, bool present);
/* Gives text or a badge the class of that colour, and takes the others away. */
void lm_set_colour(GtkWidget *widget, LmColour colour);
void lm_set_accessible_name(GtkWidget *widget, const char *name);
/* Hides the label for NULL or empty markup, and costs no layout where nothing changes. */
void lm_label_update(GtkLabel *label, const char *markup);

/* It takes the width that it is given, and asks for none. */
GtkWidget *lm_wrapping_label_new(const char *text, const char *css_class);

/* A label or a button, drawn as that key or pad button. */
void lm_key_cap_style(GtkWidget *cap, LmKey key);

/* A pane's heading. `status`, if given, receives the dim label at its right. */
GtkWidget *lm_pane_header_new(const char *title, GtkLabel **status);
