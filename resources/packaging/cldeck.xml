<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cldeck-project">
    <comment>cldeck project</comment>
    <comment xml:lang="es">Proyecto de cldeck</comment>
    <comment xml:lang="ja">cldeck プロジェクト</comment>
    <comment xml:lang="ru">Проект cldeck</comment>
    <sub-class-of type="application/json"/>
    <icon name="cldeck"/>
    <glob pattern="*.cldeck"/>
  </mime-type>
  <mime-type type="application/x-cldeck-trace">
    <comment>OpenCL trace</comment>
    <comment xml:lang="es">Traza de OpenCL</comment>
    <comment xml:lang="ja">OpenCL トレース</comment>
    <comment xml:lang="ru">Трасса OpenCL</comment>
    <icon name="cldeck"/>
    <glob pattern="*.cltrace"/>
    <magic>
      <match type="string" offset="0" value="CLTRACE\x1a"/>
    </magic>
  </mime-type>
</mime-info>
