<?xml version="1.0" encoding="UTF-8"?>
<!-- A settings screen with every control, under Unity's rules. Move through it with the arrows or the D-pad,
     and see which control takes each key. Tab headers take no focus, so Q and E change the page. -->
<layout version="1" start="focus Name" sheets="look">
  <settings engine="unity"/>
  <sheet name="look">
    .page { padding: 28px 8px }
    .row { margin: 10px 0 }
    .unity-base-field__label { width: 300px }
    .unity-base-text-field__input, .unity-base-popup-field__input { padding: 8px 16px; border-radius: 8px }
    .unity-base-slider__dragger { width: 28px; height: 36px; border-radius: 8px }
    .unity-base-slider__drag-container { min-height: 48px }
    .unity-tab__header { padding: 12px 36px; border-radius: 8px; background-color: #dfe6f0 }
    .unity-tab__header:checked { background-color: #2f6fd0; color: #ffffff }
    .unity-base-dropdown__item { padding: 8px 16px }
  </sheet>

  <widget id="Screen" style="justify-content: center; align-items: center; background-color: #dfe6f0; color: #1d2738">
    <on id="previousPage" event="KeyDown" key="Q" do="set Pages value 0; focus Name"/>
    <on id="nextPage" event="KeyDown" key="E" do="set Pages value 1; focus Servers"/>

    <widget id="Panel" style="width: 1100px; height: 960px; padding: 40px 56px; border-radius: 20px; background-color: #ffffff">
      <label id="Title" text="Settings" style="margin-bottom: 20px; font-size: 56px; -unity-font-style: bold"/>

      <tabs id="Pages" choices="General,Online" style="flex-grow: 1">
        <widget id="General" class="page">
          <on id="edited" event="Change" do="set Status value 1"/>
          <text-field id="Name" class="row" label="Name" value="Nightjar" max-length="16"/>
          <slider id="Volume" class="row" label="Volume" high-value="100" value="80" integer="true"/>
          <dropdown id="Quality" class="row" label="Quality" choices="Low,Medium,High" value="1"/>
          <radio-group id="Difficulty" class="row" label="Difficulty" choices="Story,Normal,Hard" value="1"/>
          <foldout id="Advanced" class="row" text="Advanced" value="false">
            <toggle id="Subtitles" text="Subtitles" value="true"/>
          </foldout>
        </widget>

        <widget id="Online" class="page">
          <list id="Servers" class="row" items="40" item-height="48" style="height: 288px"/>
          <widget id="Visibility" class="row" style="flex-direction: row">
            <radio id="Public" text="Public" value="true"/>
            <radio id="Private" text="Friends only"/>
          </widget>
          <scroll-view id="Terms" class="row" style="height: 140px; background-color: #eaf0f8">
            <label text="Be kind to other players." style="margin: 16px"/>
            <label text="Do not cheat." style="margin: 16px"/>
            <label text="Keep your password to yourself." style="margin: 16px"/>
            <label text="Report any bug that you find." style="margin: 16px"/>
          </scroll-view>
        </widget>
      </tabs>

      <widget id="Footer" style="flex-direction: row; justify-content: space-between; align-items: center">
        <switcher id="Status">
          <label id="Saved" text="All changes are saved."/>
          <label id="Unsaved" text="There are unsaved changes."/>
        </switcher>
        <button id="Apply" text="Apply" do="set Status value 0" style="width: 260px; border-radius: 10px; background-color: #2f6fd0; color: #ffffff"/>
      </widget>
    </widget>
  </widget>
</layout>
