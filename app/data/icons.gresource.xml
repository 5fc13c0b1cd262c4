<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- GtkApplication looks here, so the window has its icon without being installed. -->
  <gresource prefix="/io/github/leafmost/Leafmost/icons/scalable/apps">
    <file>io.github.leafmost.Leafmost.svg</file>
    <file>io.github.leafmost.Leafmost-symbolic.svg</file>
  </gresource>
</gresources>
