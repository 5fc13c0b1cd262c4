/* A box whose children flow into lines like words. GtkFlowBox would line them up in columns. */
#pragma once

#include <gtk/gtk.h>

GtkBox *lm_chip_box_new(void);
