/* Shared by the files that lay widgets out. Sizes are measured upwards, and then placed downwards (U24). */
#pragma once

#include "import/unreal/lm-umg.h"

#define LM_UMG_MAX_UNITS 100000.0

typedef enum {
    LM_SLOT_FILL,
    LM_SLOT_START,
    LM_SLOT_CENTER,
    LM_SLOT_END,
} LmSlotAlign;

/* How a child sits in the cell that its parent gives it. Each pair is indexed by LmAxis. */
typedef struct {
    double before[2], after[2]; /* padding */
    LmSlotAlign align[2];
} LmUmgSlot;

/* How one kind of panel lays out its children, whose desired sizes are known. */
typedef struct {
    const char *engine_class;
    /* Sets the panel's desired size. */
    void (*measure)(LmUmg *ui, LmUmgWidget *panel);
    /* Sets each child's position and size, within the panel's size. */
    void (*arrange)(LmUmg *ui, LmUmgWidget *panel);
} LmUmgPanel;

/* Any widget that is no special panel lays its children over one another. */
const LmUmgPanel *lm_umg_panel(const LmUmgWidget *widget);

LmUmgSlot lm_umg_slot(LmUmg *ui, const LmUmgWidget *child);
/* The room that a child wants along an axis, with its padding. A collapsed one wants none. */
double lm_umg_outer_size(LmUmg *ui, const LmUmgWidget *child, int axis);
void lm_umg_fit(LmUmg *ui, LmUmgWidget *child, int axis, double start, double length);
bool lm_umg_is_collapsed(const LmUmgWidget *widget);

static inline double lm_umg_length(LmUassetValue value, double fallback)
{
    double number = lm_uasset_number(value, fallback);
    return CLAMP(number, -LM_UMG_MAX_UNITS, LM_UMG_MAX_UNITS);
}

/* One number of a vector. */
double lm_umg_component(LmUassetValue vector, int axis, double fallback);

/* In lm-umg-grids.c */
void lm_umg_measure_grid(LmUmg *ui, LmUmgWidget *panel);
void lm_umg_arrange_grid(LmUmg *ui, LmUmgWidget *panel);
