<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/leafmost/Leafmost/examples">
    <file>bag.scenario</file>
    <file>bag.xml</file>
    <file>form.scenario</file>
    <file>form.xml</file>
    <file>nested.scenario</file>
    <file>nested.xml</file>
    <file>settings.scenario</file>
    <file>settings.xml</file>
    <file>shooter.scenario</file>
    <file>shooter.xml</file>
    <file>survival.scenario</file>
    <file>survival.xml</file>
  </gresource>
</gresources>
