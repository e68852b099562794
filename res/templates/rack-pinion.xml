<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="1" mode="mechanism">
  <mechanism>
    <settings length-unit="mm"/>
    <parts>
      <joint id="1" name="O" x="0" y="0.024" fixed="true"/>
      <joint id="2" name="G" x="-0.095" y="0" fixed="true"/>
      <joint id="3" name="H" x="0.095" y="0" fixed="true"/>
      <joint id="4" name="R" x="0" y="0" mass="0.02"/>
      <guide id="5" name="Guide" a="2" b="3"/>
      <gear id="6" name="Pinion" centre="1" radius="0.024" teeth="24"/>
      <rack id="7" name="Rack" joint="4" guide="5" gear="6" teeth="14"/>
      <driver id="8" name="Motor" target="6" speed="1.5707963267948963"/>
    </parts>
  </mechanism>
</mechwright>
