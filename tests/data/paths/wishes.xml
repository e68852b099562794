<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="2" mode="mechanism">
  <mechanism>
    <parts>
      <joint id="1" name="O" fixed="true"/>
      <joint id="2" name="Pen" x="0.03" traced="true"/>
      <link id="3" name="Crank" a="1" b="2" length="0.03"/>
      <driver id="4" name="Motor" target="3" speed="2"/>
      <path id="5" name="Drop" closed="true" joining="smooth" timing="angles" confines-pivots="true" region-x1="-0.01"
            region-y1="-0.02" region-x2="0.05" region-y2="0.01" limits-links="true" longest-link="0.2"
            least-transmission="0.7" pen="2" machine="1 2 3 4">
        <points>
          <waypoint x="0.04" y="0" angle="0" corner="true"/>
          <waypoint x="0" y="0.03" angle="1.5" weight="10"/>
          <waypoint x="-0.03" y="0" angle="3" weight="10"/>
          <waypoint x="0" y="-0.03" angle="4.5"/>
        </points>
      </path>
    </parts>
  </mechanism>
</mechwright>
