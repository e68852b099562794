<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="1" mode="mechanism">
  <mechanism>
    <settings length-unit="mm"/>
    <parts>
      <joint id="1" name="O" x="0" y="0" fixed="true"/>
      <joint id="2" name="A" x="0" y="0.042"/>
      <joint id="3" name="B" x="-0.036373066958946425" y="-0.021"/>
      <joint id="4" name="C" x="0.03637306695894641" y="-0.021"/>
      <joint id="5" name="T" x="0" y="0.054" traced="true"/>
      <gear id="6" name="Ring" centre="1" radius="0.06" teeth="60" internal="true" held="true" colour="#94a3b8"/>
      <gear id="7" name="Sun" centre="1" radius="0.024" teeth="24" colour="#f0876a"/>
      <gear id="8" name="Planet 1" centre="2" radius="0.018" teeth="18" pins="5"/>
      <mesh id="9" name="Mesh 1" a="7" b="8"/>
      <mesh id="10" name="Mesh 2" a="8" b="6" inside="true"/>
      <gear id="11" name="Planet 2" centre="3" radius="0.018" teeth="18"/>
      <mesh id="12" name="Mesh 3" a="7" b="11"/>
      <mesh id="13" name="Mesh 4" a="11" b="6" inside="true"/>
      <gear id="14" name="Planet 3" centre="4" radius="0.018" teeth="18"/>
      <mesh id="15" name="Mesh 5" a="7" b="14"/>
      <mesh id="16" name="Mesh 6" a="14" b="6" inside="true"/>
      <plate id="17" name="Carrier" joints="1 2 3 4" layer="15"/>
      <driver id="18" name="Motor" target="7" speed="2.6179938779914944"/>
    </parts>
  </mechanism>
</mechwright>
