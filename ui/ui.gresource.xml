<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/leafmost/Leafmost/ui">
    <file>check.css</file>
    <file>lm-answer-card.ui</file>
    <file>lm-bindings-pane.ui</file>
    <file>lm-check-status.ui</file>
    <file>debugger.css</file>
    <file>lm-breakpoints-pane.ui</file>
    <file>lm-compare-pane.ui</file>
    <file>lm-source-page.ui</file>
    <file>lm-console.ui</file>
    <file>lm-inject-bar.ui</file>
    <file>lm-problem-row.ui</file>
    <file>lm-problems-pane.ui</file>
    <file>lm-states-pane.ui</file>
    <file>lm-tabs.ui</file>
    <file>lm-window.ui</file>
    <file>shortcuts.ui</file>
    <file>lessons.css</file>
    <file>lm-lesson-list.ui</file>
    <file>lm-lesson-view.ui</file>
    <file>style.css</file>
    <file>views.css</file>
  </gresource>
</gresources>
