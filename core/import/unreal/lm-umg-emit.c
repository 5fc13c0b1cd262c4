/* Hands the mapped UI to the builder. */
#include "import/unreal/lm-umg.h"

static void emit_attributes(LmBuilder *builder, const LmUmgTag *tag, bool has_provenance)
{
    for (guint i = 0; i < tag->attributes->len; i++) {
        const LmUmgAttribute *attribute = &g_array_index(tag->attributes, LmUmgAttribute, i);
        lm_builder_set(builder, attribute->name, attribute->value, attribute->place);
        if (has_provenance)
            lm_builder_mark(builder, attribute->name, attribute->provenance);
    }
}

static void emit_inner(LmBuilder *builder, const LmUmgTag *outer)
{
    for (guint i = 0; outer->inner && i < outer->inner->len; i++) {
        const LmUmgTag *tag = outer->inner->pdata[i];
        if (!lm_builder_open(builder, tag->name, tag->place))
            return;
        emit_attributes(builder, tag, LM_UNREAL_IS(tag->name, "action", "domain", "binding"));
        emit_inner(builder, tag);
        lm_builder_close(builder);
    }
}

static void set(LmBuilder *builder, const LmUmgWidget *widget, const char *attribute, const char *value,
                LmProvenance provenance)
{
    if (!value || !*value)
        return;
    lm_builder_set(builder, attribute, value, widget->tag.place);
    lm_builder_mark(builder, attribute, provenance);
}

/* Leaves the element open. */
static void emit_widget(const LmUmg *ui, LmBuilder *builder, const LmUmgWidget *widget)
{
    if (!lm_builder_open(builder, widget->tag.name, widget->tag.place))
        return;
    set(builder, widget, "id", widget == ui->root ? NULL : widget->id, LM_PROVENANCE_INFERRED);
    set(builder, widget, "type", widget->type, LM_PROVENANCE_READ);
    set(builder, widget, "source-name", widget->name, LM_PROVENANCE_READ);
    set(builder, widget, "text", widget->text,
        widget->has_caption ? LM_PROVENANCE_INFERRED : LM_PROVENANCE_READ);
    emit_attributes(builder, &widget->tag, true);
    emit_inner(builder, &widget->tag);
    for (guint i = 0; widget->unknowns && i < widget->unknowns->len; i++) {
        const LmUmgUnknown *unknown = &g_array_index(widget->unknowns, LmUmgUnknown, i);
        lm_builder_add_unknown(builder, unknown->kind, unknown->place, unknown->note);
    }
    for (guint i = 0; i < widget->children->len; i++) {
        emit_widget(ui, builder, LM_UMG_CHILD(widget, i));
        lm_builder_close(builder);
    }
}

void lm_umg_emit(const LmUmg *ui, LmBuilder *builder)
{
    emit_widget(ui, builder, ui->root);
    if (ui->screens->len > 0 && lm_builder_open(builder, "screens", ui->root->tag.place)) {
        for (guint i = 0; i < ui->screens->len; i++) {
            emit_widget(ui, builder, ui->screens->pdata[i]);
            lm_builder_close(builder);
        }
        lm_builder_close(builder);
    }
    lm_builder_close(builder);
    for (guint i = 0; i < ui->faults->len; i++)
        lm_builder_add_project_fault(builder, g_array_index(ui->faults, LmProjectFault, i));
}
