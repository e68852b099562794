<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="2" mode="mechanism">
  <mechanism>
    <settings length-unit="mm" gravity-y="-9.81"/>
    <parts>
      <joint id="1" name="A" x="-0.048" y="0.11" fixed="true"/>
      <joint id="2" name="B" x="0" y="0.11" fixed="true"/>
      <joint id="3" name="C" x="0.064" y="0.11" fixed="true"/>
      <joint id="4" name="O" x="0.1" y="0" fixed="true"/>
      <joint id="5" name="D" x="-0.032" y="0.02"/>
      <joint id="6" name="E" x="0.032" y="0.02"/>
      <joint id="7" name="Load" x="0" y="-0.022" mass="1"/>
      <joint id="8" name="F" x="0" y="0.02"/>
      <joint id="9" name="G" x="0" y="-0.04" fixed="true"/>
      <joint id="10" name="H" x="0" y="0.075" fixed="true"/>
      <guide id="11" name="Guide" a="9" b="10"/>
      <plate id="12" name="Hook block" joints="5 6 7 8"/>
      <slider id="13" name="Slider 1" joint="7" guide="11"/>
      <slider id="14" name="Slider 2" joint="8" guide="11"/>
      <pulley id="15" name="Pulley 1" centre="5" radius="0.016"/>
      <pulley id="16" name="Pulley 2" centre="2" radius="0.016"/>
      <pulley id="17" name="Pulley 3" centre="6" radius="0.016"/>
      <pulley id="18" name="Pulley 4" centre="3" radius="0.016"/>
      <pulley id="19" name="Drum" centre="4" radius="0.02" colour="#f0876a"/>
      <belt id="20" name="Rope" form="rope" endless="false">
        <wraps>
          <wrap part="1"/>
          <wrap part="15"/>
          <wrap part="16" clockwise="true"/>
          <wrap part="17"/>
          <wrap part="18" clockwise="true"/>
          <wrap part="19"/>
        </wraps>
      </belt>
      <driver id="21" name="Motor" target="19" profile="sine" speed="0" amplitude="3.141592653589793" frequency="0.125"/>
    </parts>
  </mechanism>
</mechwright>
