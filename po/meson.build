# After adding a file with strings for people, run build-aux/update-potfiles.
translations = i18n.gettext(meson.project_name(), preset: 'glib', data_dirs: meson.current_source_dir(),
  args: ['--add-location=file', '--package-version=' + meson.project_version()])
