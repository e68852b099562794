<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="1" mode="mechanism">
  <mechanism>
    <settings length-unit="mm"/>
    <parts>
      <joint id="1" name="O" x="0" y="0" fixed="true"/>
      <joint id="2" name="A" x="0.015" y="0.025980762113533156"/>
      <joint id="3" name="B" x="0.10116843969807043" y="0" mass="0.03"/>
      <joint id="4" name="G" x="0.045" y="0" fixed="true"/>
      <joint id="5" name="H" x="0.14" y="0" fixed="true"/>
      <joint id="6" name="M" x="0.05808421984903522" y="0.012990381056766578" traced="true"/>
      <guide id="7" name="Guide" a="4" b="5"/>
      <link id="8" name="Crank" a="1" b="2" length="0.03" colour="#f0876a"/>
      <link id="9" name="Rod" a="2" b="3" length="0.09" pins="6"/>
      <slider id="10" name="Piston" joint="3" guide="7"/>
      <driver id="11" name="Motor" target="8" speed="3.1415926535897927"/>
    </parts>
  </mechanism>
</mechwright>
