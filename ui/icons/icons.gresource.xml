<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- GtkApplication adds this prefix to the icon theme. -->
  <gresource prefix="/io/github/leafmost/Leafmost/icons/scalable/actions">
    <file>lm-blocked-symbolic.svg</file>
    <file>lm-check-symbolic.svg</file>
    <file>lm-close-symbolic.svg</file>
    <file>lm-closed-symbolic.svg</file>
    <file>lm-copy-symbolic.svg</file>
    <file>lm-folder-symbolic.svg</file>
    <file>lm-eye-closed-symbolic.svg</file>
    <file>lm-eye-symbolic.svg</file>
    <file>lm-gamepad-symbolic.svg</file>
    <file>lm-info-symbolic.svg</file>
    <file>lm-inspect-symbolic.svg</file>
    <file>lm-lessons-symbolic.svg</file>
    <file>lm-menu-symbolic.svg</file>
    <file>lm-next-event-symbolic.svg</file>
    <file>lm-next-symbolic.svg</file>
    <file>lm-open-symbolic.svg</file>
    <file>lm-pause-symbolic.svg</file>
    <file>lm-play-symbolic.svg</file>
    <file>lm-previous-symbolic.svg</file>
    <file>lm-restart-symbolic.svg</file>
    <file>lm-search-symbolic.svg</file>
    <file>lm-step-symbolic.svg</file>
    <file>lm-step-back-symbolic.svg</file>
    <file>lm-warning-symbolic.svg</file>
    <file>lm-worked-symbolic.svg</file>
  </gresource>
</gresources>
