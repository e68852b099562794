<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="2" mode="mechanism">
  <mechanism>
    <settings length-unit="mm"/>
    <parts>
      <joint id="1" name="O" x="0" y="0" fixed="true"/>
      <joint id="2" name="Q" x="0.12" y="0" fixed="true"/>
      <pulley id="3" name="Small pulley" centre="1" radius="0.02" colour="#f0876a"/>
      <pulley id="4" name="Large pulley" centre="2" radius="0.04"/>
      <belt id="5" name="Belt" tension="10">
        <wraps>
          <wrap part="3"/>
          <wrap part="4"/>
        </wraps>
      </belt>
      <driver id="6" name="Motor" target="3" speed="2.0943951023931953"/>
      <torque id="7" name="Load" target="4" magnitude="-0.3"/>
    </parts>
  </mechanism>
</mechwright>
