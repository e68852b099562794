<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="1" mode="mechanism">
  <mechanism>
    <settings length-unit="mm"/>
    <parts>
      <joint id="1" name="O" x="0" y="0" fixed="true"/>
      <joint id="2" name="Q" x="0" y="-0.065" fixed="true"/>
      <joint id="3" name="A" x="0.024248711305964284" y="0.014"/>
      <joint id="4" name="T" x="0.03814639126438865" y="0.05927732228167845" traced="true"/>
      <joint id="5" name="R" x="0.09165464737198128" y="0.072" mass="0.03"/>
      <joint id="6" name="G" x="-0.03" y="0.072" fixed="true"/>
      <joint id="7" name="H" x="0.13" y="0.072" fixed="true"/>
      <guide id="8" name="Guide" a="6" b="7"/>
      <link id="9" name="Lever" a="2" b="4" length="0.13"/>
      <link id="10" name="Crank" a="1" b="3" length="0.028" colour="#f0876a" layer="46"/>
      <slider id="11" name="Sleeve" joint="3" guide="9" sleeve="true"/>
      <link id="12" name="Rod" a="4" b="5" length="0.055"/>
      <slider id="13" name="Ram" joint="5" guide="8"/>
      <driver id="14" name="Motor" target="10" speed="2.0943951023931953"/>
    </parts>
  </mechanism>
</mechwright>
