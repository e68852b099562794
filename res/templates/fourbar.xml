<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="1" mode="mechanism">
  <mechanism>
    <settings length-unit="mm"/>
    <parts>
      <joint id="1" name="O" x="0" y="0" fixed="true"/>
      <joint id="2" name="Q" x="0.1" y="0" fixed="true"/>
      <joint id="3" name="A" x="0.015" y="0.025980762113533156"/>
      <joint id="4" name="B" x="0.0936609513070966" y="0.0697123838472692"/>
      <joint id="5" name="C" x="0.03504664306404616" y="0.08253279215545764" traced="true"/>
      <link id="6" name="Crank" a="1" b="3" length="0.03" colour="#f0876a"/>
      <plate id="7" name="Coupler" joints="3 4 5"/>
      <link id="8" name="Rocker" a="2" b="4" length="0.07"/>
      <driver id="9" name="Motor" target="6" speed="2.0943951023931953"/>
    </parts>
  </mechanism>
</mechwright>
