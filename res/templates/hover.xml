<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="1" mode="mechanism">
  <mechanism>
    <settings length-unit="mm" damping="0.8"/>
    <parts>
      <joint id="1" name="O" x="0" y="0" mass="0.04"/>
      <joint id="2" name="Q" x="0.1" y="0" mass="0.04"/>
      <joint id="3" name="A" x="0.015" y="0.025980762113533156"/>
      <joint id="4" name="B" x="0.0936609513070966" y="0.0697123838472692" traced="true"/>
      <link id="5" name="Frame" a="1" b="2" length="0.1" colour="#94a3b8"/>
      <link id="6" name="Crank" a="1" b="3" length="0.03" colour="#f0876a"/>
      <link id="7" name="Coupler" a="3" b="4" length="0.09"/>
      <link id="8" name="Rocker" a="2" b="4" length="0.07"/>
      <driver id="9" name="Motor" target="6" speed="3.1415926535897927" relative-to="5"/>
      <force id="10" name="Breeze" target="5" formula-x="0.012*cos(1.2*t+0.3)" formula-y="0.016*cos(2.4*t+0.2)"/>
    </parts>
  </mechanism>
</mechwright>
