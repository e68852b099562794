<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="1" mode="mechanism">
  <mechanism>
    <settings length-unit="mm"/>
    <parts>
      <joint id="1" name="O" x="0" y="0" fixed="true"/>
      <joint id="2" name="Q" x="0.035" y="0" fixed="true"/>
      <joint id="3" name="A" x="0.07" y="0"/>
      <joint id="4" name="B" x="0.0919642857142857" y="0.039275566871290676"/>
      <joint id="5" name="C" x="0.0919642857142857" y="-0.039275566871290676"/>
      <joint id="6" name="P" x="0.11392857142857142" y="0" traced="true"/>
      <link id="7" name="Crank" a="2" b="3" length="0.035" colour="#f0876a" layer="41"/>
      <link id="8" name="Arm 1" a="1" b="4" length="0.1"/>
      <link id="9" name="Arm 2" a="1" b="5" length="0.1"/>
      <link id="10" name="Side 1" a="3" b="4" length="0.045" colour="#6cc5a1"/>
      <link id="11" name="Side 2" a="4" b="6" length="0.045" colour="#6cc5a1"/>
      <link id="12" name="Side 3" a="6" b="5" length="0.045" colour="#6cc5a1"/>
      <link id="13" name="Side 4" a="5" b="3" length="0.045" colour="#6cc5a1"/>
      <driver id="14" name="Motor" target="7" profile="sine" speed="0" amplitude="1.3194689145077132" frequency="0.2" phase="1.5707963267948966"/>
    </parts>
  </mechanism>
</mechwright>
