<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="1" mode="mechanism">
  <mechanism>
    <settings length-unit="mm"/>
    <parts>
      <joint id="1" name="O" x="0" y="0" fixed="true"/>
      <joint id="2" name="Q" x="0.03" y="0" fixed="true"/>
      <gear id="3" name="Ring" centre="1" radius="0.05" teeth="50" internal="true"/>
      <gear id="4" name="Pinion" centre="2" radius="0.02" teeth="20" colour="#f0876a"/>
      <mesh id="5" name="Mesh" a="4" b="3" inside="true"/>
      <driver id="6" name="Motor" target="4" speed="2.0943951023931953"/>
    </parts>
  </mechanism>
</mechwright>
