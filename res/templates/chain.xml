<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="1" mode="l2d">
  <l2d>
    <settings length-unit="mm" sway-amplitude="0.20943951023931956"/>
    <parts>
      <joint id="1" name="A" x="0" y="0" fixed="true"/>
      <joint id="2" name="B" x="0" y="0.032"/>
      <link id="3" name="Bone 1" a="1" b="2" length="0.032" layer="65" bone="true" rest-angle="1.5707963267948966"/>
      <joint id="4" name="C" x="0" y="0.064"/>
      <link id="5" name="Bone 2" a="2" b="4" length="0.032" layer="65" bone="true" rest-angle="0" springy="true" stiffness="2"/>
      <joint id="6" name="D" x="0" y="0.096"/>
      <link id="7" name="Bone 3" a="4" b="6" length="0.032" layer="65" bone="true" rest-angle="0" springy="true" stiffness="2"/>
      <joint id="8" name="E" x="0" y="0.128"/>
      <link id="9" name="Bone 4" a="6" b="8" length="0.032" layer="65" bone="true" rest-angle="0" springy="true" stiffness="2"/>
      <joint id="10" name="F" x="0" y="0.16"/>
      <link id="11" name="Bone 5" a="8" b="10" length="0.032" layer="65" bone="true" rest-angle="0" springy="true" stiffness="2"/>
    </parts>
  </l2d>
</mechwright>
