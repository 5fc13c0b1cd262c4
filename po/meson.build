# After adding a file with strings for people, run build-aux/update-potfiles.
i18n.gettext(meson.project_name(), preset: 'glib', data_dirs: meson.current_source_dir(),
  args: ['--package-version=' + meson.project_version()])
