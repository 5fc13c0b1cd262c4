#include "ui/panes/lm-stage-strip.h"

#include <glib/gi18n-lib.h>

#include "ui/widgets/lm-widgets.h"

struct _LmStageStrip {
    GtkBox parent_instance;
    GtkWidget *stages[LM_N_STAGES];
};

G_DEFINE_FINAL_TYPE(LmStageStrip, lm_stage_strip, GTK_TYPE_BOX)

void lm_stage_strip_show(LmStageStrip *self, LmStage current, const LmDocument *document)
{
    bool is_unreal = document->engine == LM_ENGINE_UNREAL;
    bool has_router = document->routed;

    gtk_label_set_label(GTK_LABEL(self->stages[LM_STAGE_TRICKLE]),
                        is_unreal ? C_("phase", "Preview") : lm_stage_title(LM_STAGE_TRICKLE));
    for (LmStage stage = LM_STAGE_INPUT; stage < LM_N_STAGES; stage++) {
        GtkWidget *label = self->stages[stage];

        if (stage >= LM_STAGE_ROUTER) {
            gtk_widget_set_visible(label, has_router || stage == current);
            gtk_widget_set_visible(gtk_widget_get_prev_sibling(label), has_router || stage == current);
        }
        if (gtk_widget_has_css_class(label, "current") == (stage == current))
            continue;
        lm_set_css_class(label, "current", stage == current);
        gtk_accessible_update_property(GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       stage == current ? _("The current stage") : "", -1);
    }
}

static void lm_stage_strip_class_init(LmStageStripClass *klass)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "lmstages");
}

static void lm_stage_strip_init(LmStageStrip *self)
{
    for (LmStage stage = LM_STAGE_INPUT; stage < LM_N_STAGES; stage++) {
        if (stage != LM_STAGE_INPUT)
            gtk_box_append(GTK_BOX(self), g_object_new(GTK_TYPE_LABEL, "label", "›", "accessible-role",
                                                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
        self->stages[stage] = g_object_new(GTK_TYPE_LABEL, "label", lm_stage_title(stage), "ellipsize",
                                           PANGO_ELLIPSIZE_END, NULL);
        gtk_widget_add_css_class(self->stages[stage], "stage");
        gtk_box_append(GTK_BOX(self), self->stages[stage]);
    }
    gtk_widget_add_css_class(self->stages[LM_STAGE_TRICKLE], "down");
    gtk_widget_add_css_class(self->stages[LM_STAGE_BUBBLE], "up");
    gtk_widget_add_css_class(self->stages[LM_STAGE_ROUTER], "router");
}

LmStageStrip *lm_stage_strip_new(void)
{
    LmStageStrip *self = g_object_new(LM_TYPE_STAGE_STRIP, "valign", GTK_ALIGN_CENTER, NULL);

    lm_set_accessible_name(GTK_WIDGET(self), _("Stages of an input"));
    return self;
}
