<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wordle">
    <comment>Wordle assignment or result</comment>
    <generic-icon name="x-office-document"/>
    <glob pattern="*.wordle"/>
  </mime-type>
</mime-info>
