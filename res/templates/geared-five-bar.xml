<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="1" mode="mechanism">
  <mechanism>
    <settings length-unit="mm"/>
    <parts>
      <joint id="1" name="O" x="0" y="0" fixed="true"/>
      <joint id="2" name="Q" x="0.06" y="0" fixed="true"/>
      <joint id="3" name="A" x="0" y="0.017"/>
      <joint id="4" name="B" x="0.08443200814043363" y="0.008892523726467386"/>
      <joint id="5" name="C" x="0.048699800858570404" y="0.08046912159732153" traced="true"/>
      <gear id="6" name="Pinion" centre="1" radius="0.024" teeth="24" pins="3" colour="#f0876a"/>
      <gear id="7" name="Wheel" centre="2" radius="0.036" teeth="36" pins="4"/>
      <mesh id="8" name="Mesh" a="6" b="7"/>
      <link id="9" name="Rod 1" a="3" b="5" length="0.08"/>
      <link id="10" name="Rod 2" a="4" b="5" length="0.08"/>
      <driver id="11" name="Motor" target="6" speed="3.1415926535897927"/>
    </parts>
  </mechanism>
</mechwright>
