<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="1" mode="mechanism">
  <mechanism>
    <settings length-unit="mm"/>
    <parts>
      <joint id="1" name="O" x="0" y="0" fixed="true"/>
      <joint id="2" name="Q" x="0.05" y="0" fixed="true"/>
      <joint id="3" name="A" x="-0.0125" y="0.02165063509461097"/>
      <joint id="4" name="B" x="0.03610912687073534" y="0.06093680040588506"/>
      <joint id="5" name="C" x="0.08471825374147068" y="0.10022296571715915" traced="true"/>
      <link id="6" name="Crank" a="1" b="3" length="0.025" colour="#f0876a"/>
      <link id="7" name="Coupler" a="3" b="5" length="0.125" pins="4"/>
      <link id="8" name="Rocker" a="2" b="4" length="0.0625"/>
      <driver id="9" name="Motor" target="6" speed="2.0943951023931953"/>
    </parts>
  </mechanism>
</mechwright>
