<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="2" mode="mechanism">
  <mechanism>
    <settings length-unit="mm"/>
    <parts>
      <path id="1" name="Heart" closed="true" joining="smooth" limits-links="true" longest-link="0.13"
            pen="9" machine="2 3 4 5 6 7 8 9 10 11 12 13 14 15">
        <points>
          <waypoint x="0" y="0.03" corner="true"/>
          <waypoint x="0.03" y="0.055"/>
          <waypoint x="0.062" y="0.03"/>
          <waypoint x="0.045" y="-0.015"/>
          <waypoint x="0" y="-0.06" corner="true"/>
          <waypoint x="-0.045" y="-0.015"/>
          <waypoint x="-0.062" y="0.03"/>
          <waypoint x="-0.03" y="0.055"/>
        </points>
      </path>
      <joint id="2" name="O" x="-0.011282385396049074" y="-0.0015997816258231474" fixed="true"/>
      <joint id="3" name="Q" x="-0.013427815913493454" y="0.008659642615847278" fixed="true"/>
      <joint id="4" name="A" x="0.004454050583852933" y="-0.020674783007456333"/>
      <joint id="5" name="B" x="0.003195213583093485" y="-0.007740748120135681"/>
      <joint id="6" name="C" x="0.017624510112999012" y="0.07956308848607072"/>
      <joint id="7" name="D" x="0.03055285233039592" y="0.04179978215314617"/>
      <joint id="8" name="E" x="0.0024619591120470345" y="0.07479119232842713"/>
      <joint id="9" name="Pen" x="0.0003121667434438825" y="0.030654794585324552" traced="true"/>
      <link id="10" name="Crank" colour="#f0876a" a="2" b="4" pins="6" length="0.02472834598307906"/>
      <link id="11" name="Coupler" a="4" b="5" length="0.012995150213095222"/>
      <plate id="12" name="Rocker" joints="3 5 7"/>
      <plate id="13" name="Second coupler" joints="6 8 9"/>
      <link id="14" name="Second rocker" a="7" b="8" length="0.04333049073295052"/>
      <driver id="15" name="Motor" target="10" speed="-3.141592653589793"/>
    </parts>
  </mechanism>
</mechwright>
