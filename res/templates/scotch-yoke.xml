<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="2" mode="mechanism">
  <mechanism>
    <settings length-unit="mm"/>
    <parts>
      <joint id="1" name="O" x="0" y="0" fixed="true"/>
      <joint id="2" name="A" x="0.015000000000000003" y="0.025980762113533156"/>
      <joint id="3" name="B" x="0.095" y="0"/>
      <joint id="4" name="C" x="0.13" y="0" mass="0.03"/>
      <joint id="5" name="G" x="0.038" y="0" fixed="true"/>
      <joint id="6" name="H" x="0.16" y="0" fixed="true"/>
      <guide id="7" name="Guide" a="5" b="6"/>
      <link id="8" name="Crank" a="1" b="2" length="0.03" colour="#f0876a" layer="46"/>
      <link id="9" name="Yoke" a="3" b="4" length="0.035"/>
      <slider id="10" name="Slider" joint="3" guide="7"/>
      <slider id="11" name="Piston" joint="4" guide="7"/>
      <slot id="12" name="Slot" pin="2" target="9" layer="40">
        <points>
          <point x="-0.08" y="-0.034"/>
          <point x="-0.08" y="0.034"/>
        </points>
      </slot>
      <driver id="13" name="Motor" target="8" speed="3.141592653589793"/>
    </parts>
  </mechanism>
</mechwright>
