<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/leafmost/Leafmost/lessons">
    <file>01-propagation.lesson</file>
    <file>02-queue.lesson</file>
    <file>03-skipping.lesson</file>
    <file>04-capture.lesson</file>
    <file>05-contexts.lesson</file>
    <file>06-escape.lesson</file>
    <file>07-tree.lesson</file>
    <file>08-config.lesson</file>
    <file>09-applying.lesson</file>
    <file>10-who-hears.lesson</file>
    <file>11-stacks.lesson</file>
    <file>12-gamepad.lesson</file>
    <file>13-tabs.lesson</file>
    <file>14-navigation.lesson</file>
    <file>15-enhanced-input.lesson</file>
  </gresource>
</gresources>
