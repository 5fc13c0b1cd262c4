/* Leafmost's look for Unity's controls. Unity's default theme is not among a project's files, so the sizes
 * here are Leafmost's own. */
#include "style/lm-sheets.h"

static const char built_in_sheet[] =
    ".unity-panel, .unity-ui-document__root { font-size: 14px }"
    ".unity-panel > .unity-ui-document__root { position: absolute; left: 0; top: 0; right: 0; bottom: 0;"
    "  font-size: unset }"
    /* Without a position, a child of the root would fill it. */
    ".unity-ui-document__root > * { position: relative }"

    /* Unreal's widgets */
    ".slate-tabs { flex-direction: row; flex-shrink: 0 }"
    ".slate-switcher > * { flex-grow: 1 }"
    ".slate-list { flex-direction: row; flex-wrap: wrap; align-content: flex-start; overflow: hidden }"
    ".slate-row, .slate-row > * { flex-shrink: 0 }"
    ".slate-row:checked { background-color: #80808060 }"
    ".unity-base-field.slate-text, .unity-base-field.slate-slider { margin: 0 }"

    ".unity-label { flex-shrink: 0; margin: 2px; padding: 2px }"
    ".unity-button, .unity-repeat-button { flex-shrink: 0; margin: 2px 4px; padding: 4px 8px;"
    "  overflow: hidden; border-width: 1px; border-color: #909090; border-radius: 3px;"
    "  background-color: #c0c0c0; color: #202020; -unity-text-align: middle-center }"
    ".unity-help-box { margin: 2px 4px; padding: 6px; border-width: 1px; border-color: #909090;"
    "  white-space: normal }"
    ".unity-box { border-width: 1px; border-color: #909090 }"
    ".unity-group-box { margin: 6px 4px; padding: 4px }"

    ".unity-base-field { flex-direction: row; flex-shrink: 0; margin: 2px 4px }"
    ".unity-base-field__label { min-width: 120px; margin: 0 4px 0 0; -unity-text-align: middle-left }"
    ".unity-base-field__input { flex-grow: 1; flex-direction: row }"
    ".unity-base-text-field__input, .unity-base-popup-field__input, .unity-enum-field__input {"
    "  min-width: 40px; min-height: 28px; padding: 4px 6px; overflow: hidden; border-width: 1px;"
    "  border-color: #909090; border-radius: 3px; background-color: #c0c0c0; color: #202020;"
    "  -unity-text-align: middle-left }"
    ".unity-base-text-field__input { background-color: #f0f0f0 }"
    ".unity-base-popup-field__text, .unity-enum-field__text { flex-grow: 1 }"
    ".unity-base-popup-field__arrow, .unity-enum-field__arrow { flex-shrink: 0; align-self: center;"
    "  width: 8px; height: 8px; margin-left: 6px; border-radius: 4px; background-color: #505050 }"
    ".unity-base-text-field__input:focus { border-color: #2060c0 }"
    ".unity-base-text-field__input--placeholder { color: #808080 }"
    ".unity-base-dropdown { position: absolute; left: 0; top: 0; right: 0; bottom: 0 }"
    ".unity-ui-document__root > .unity-base-dropdown { position: absolute }"
    ".unity-base-dropdown__container-outer { position: absolute; min-height: 8px; overflow: hidden;"
    "  border-width: 1px; border-color: #909090; background-color: #f0f0f0; color: #202020 }"
    ".unity-base-dropdown__item { flex-shrink: 0; padding: 4px 8px }"
    ".unity-base-dropdown__item:checked { -unity-font-style: bold }"
    ".unity-base-dropdown__item:hover { background-color: #b0c8f0 }"
    ".unity-tab-view__header-container { flex-direction: row; flex-shrink: 0 }"
    ".unity-tab-view__content-container, .unity-tab { flex-grow: 1 }"
    ".unity-tab__header { min-width: 24px; min-height: 24px; margin-right: 2px; padding: 4px 12px;"
    "  background-color: #909090; color: #202020 }"
    ".unity-tab__header:checked { background-color: #e0e0e0; -unity-font-style: bold }"
    ".unity-radio-button-group__input { flex-direction: column }"
    ".unity-toggle-button-group__container { flex-direction: row }"

    ".unity-base-slider--vertical { flex-direction: column }"
    ".unity-base-slider__drag-container { flex-grow: 1; min-width: 24px; min-height: 24px;"
    "  justify-content: center }"
    ".unity-base-slider__tracker { height: 4px; background-color: #909090 }"
    ".unity-base-slider__dragger { position: absolute; width: 12px; height: 20px; border-radius: 3px;"
    "  background-color: #c0c0c0 }"
    ".unity-base-slider__dragger.unity-base-slider--movable { background-color: #6890c0 }"
    ".unity-base-slider--vertical .unity-base-slider__tracker { flex-grow: 1; align-self: center;"
    "  width: 4px }"
    ".unity-base-slider--vertical .unity-base-slider__dragger { align-self: center; width: 20px;"
    "  height: 12px }"

    ".unity-progress-bar { flex-shrink: 0; margin: 2px 4px }"
    ".unity-progress-bar__container { flex-grow: 1; min-height: 22px }"
    ".unity-progress-bar__background { flex-grow: 1; justify-content: center; background-color: #c0c0c0 }"
    ".unity-progress-bar__progress { position: absolute; top: 0; bottom: 0; background-color: #6890c0 }"
    ".unity-progress-bar__title { margin: 0; color: #202020; -unity-text-align: middle-center }"

    ".unity-foldout__content { margin-left: 16px }"
    ".unity-two-pane-split-view { flex-grow: 1 }"
    ".unity-two-pane-split-view--horizontal { flex-direction: row }"
    ".unity-collection-view__scroll-view { flex-grow: 1; min-height: 22px }"
    ".unity-scroll-view__content-and-vertical-scroll-container { flex-grow: 1; flex-direction: row }"
    ".unity-scroll-view__content-viewport { flex-grow: 1; overflow: hidden }"
    ".unity-scroll-view__content-container { flex-shrink: 0 }"
    ".unity-scroll-view--horizontal > * > .unity-scroll-view__content-viewport,"
    "  .unity-scroll-view--horizontal > * > * > .unity-scroll-view__content-container {"
    "  flex-direction: row }"
    ".unity-scroll-view--vertical-horizontal > * > .unity-scroll-view__content-viewport {"
    "  align-items: flex-start }";

void lm_sheets_add_built_in(LmSheets *sheets)
{
    g_autoptr(LmDiagnostics) faults = lm_diagnostics_new();
    lm_sheets_add(sheets, NULL, LM_SHEET_BUILT_IN,
                  lm_uss_parse(built_in_sheet, (LmPlace){NULL, 1, 1}, LM_SEVERITY_ERROR, faults));
    g_warn_if_fail(lm_diagnostics_count(faults) == 0);
}
