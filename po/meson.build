# After adding a file with strings for people, run build-aux/update-potfiles.
i18n.gettext(meson.project_name(), preset: 'glib', args: ['--package-version=' + meson.project_version()])
