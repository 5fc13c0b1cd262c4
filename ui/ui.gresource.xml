<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/leafmost/Leafmost/ui">
    <file>style.css</file>
    <file>views.css</file>
  </gresource>
</gresources>
