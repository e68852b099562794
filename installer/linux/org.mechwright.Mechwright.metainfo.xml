<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.mechwright.Mechwright</id>
  <name>Mechwright</name>
  <summary>Build planar mechanisms and animate cut-out characters</summary>
  <summary xml:lang="zh-CN">搭建平面机构，制作切片角色动画</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Build with links, gears, racks, sliders and planetary trains, then drag or drive them and trace their paths.
      Or draw bones, bind a picture to each, and pose and animate the character. Blocks script both.</p>
  </description>
  <launchable type="desktop-id">org.mechwright.Mechwright.desktop</launchable>
  <provides>
    <binary>mechwright</binary>
    <binary>mechwright-cli</binary>
    <mediatype>application/x-mechdoc</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
