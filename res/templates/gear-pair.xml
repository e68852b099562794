<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="1" mode="mechanism">
  <mechanism>
    <settings length-unit="mm"/>
    <parts>
      <joint id="1" name="O" x="0" y="0" fixed="true"/>
      <joint id="2" name="Q" x="0.06" y="0" fixed="true"/>
      <gear id="3" name="Pinion" centre="1" radius="0.02" teeth="20" colour="#f0876a"/>
      <gear id="4" name="Wheel" centre="2" radius="0.04" teeth="40"/>
      <mesh id="5" name="Mesh" a="3" b="4"/>
      <driver id="6" name="Motor" target="3" speed="2.0943951023931953"/>
    </parts>
  </mechanism>
</mechwright>
