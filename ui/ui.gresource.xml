<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/leafmost/Leafmost/ui">
    <file>check/lm-check-status.ui</file>
    <file>check/lm-problem-row.ui</file>
    <file>check/lm-problems-pane.ui</file>
    <file>check/lm-states-pane.ui</file>
    <file>inject/lm-console.ui</file>
    <file>lessons/lm-lesson-list.ui</file>
    <file>lessons/lm-lesson-view.ui</file>
    <file>panes/lm-breakpoints-pane.ui</file>
    <file>panes/lm-compare-pane.ui</file>
    <file>source/lm-recovery-bar.ui</file>
    <file>source/lm-source-page.ui</file>
    <file>window/check.css</file>
    <file>window/debugger.css</file>
    <file>window/lessons.css</file>
    <file>window/lm-notices.ui</file>
    <file>window/lm-window.ui</file>
    <file>window/shortcuts.ui</file>
    <file>window/style.css</file>
    <file>window/views.css</file>
  </gresource>
</gresources>
