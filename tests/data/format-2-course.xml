<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="2" mode="mechanism">
  <mechanism>
    <settings length-unit="mm" />
    <parts>
      <joint id="1" name="O" x="0.0" y="0" fixed="true" />
      <joint id="2" name="A" x="0.00684040286651338" y="0.018793852415718168" friction="0.05" pin-radius="0.003" />
      <joint id="3" name="B" x="0.0" y="0.07840265116744438" mass="0.05" />
      <joint id="4" name="G" x="0.0" y="0.04" fixed="true" />
      <joint id="5" name="H" x="0.0" y="0.115" fixed="true" />
      <joint id="6" name="Q" x="0.0" y="0.17" fixed="true" />
      <joint id="7" name="V" x="0.0" y="0.151" mass="0.01" />
      <joint id="8" name="W" x="0.0" y="0.1" />
      <guide id="9" name="Guide" a="4" b="5" />
      <link id="10" name="Crank" a="1" b="2" length="0.02" colour="#f0876a" />
      <link id="11" name="Rod" a="2" b="3" length="0.06" />
      <slider id="12" name="Piston" joint="3" guide="9" length="0.02" width="0.028" friction="0.1" />
      <pulley id="13" name="Small pulley" centre="1" radius="0.016" teeth="20" fastened-to="10" />
      <pulley id="14" name="Large pulley" centre="6" radius="0.032" teeth="40" />
      <belt id="15" name="Timing belt">
        <wraps>
          <wrap part="13" />
          <wrap part="14" />
        </wraps>
      </belt>
      <cam id="16" name="Cam" centre="6" base-radius="0.016" start="-1.5707963267948966" designed-for="20" fastened-to="14">
        <segments>
          <segment span="1.1344640137963142" to="0.005" law="harmonic" />
          <segment span="1.1344640137963142" to="0" law="harmonic" />
          <segment span="4.014257279586958" dwells="true" />
        </segments>
      </cam>
      <slider id="17" name="Slider" joint="7" guide="9" length="0.003" width="0.003" />
      <link id="18" name="Valve stem" a="7" b="8" length="0.051" width="0.004" colour="#e9a3c1" />
      <slider id="19" name="Valve" joint="8" guide="9" length="0.004" width="0.02" colour="#e9a3c1" />
      <cam-follower id="20" name="Tappet" cam="16" joint="7" carrier="17" tip="flat" radius="0.003" captive="false" />
      <spring id="21" name="Spring" a="7" b="5" rest-length="0.045" stiffness="300" />
      <driver id="22" name="Motor" target="10" speed="3.141592653589793" />
      <joint id="23" name="O 2" x="0.358" y="0.046" fixed="true" />
      <joint id="24" name="Q 2" x="0.25" y="0" fixed="true" />
      <joint id="25" name="A 2" x="0.32900236899639246" y="0.04562933009480074" />
      <joint id="26" name="B 2" x="0.21901135484477777" y="0.044223340799217345" />
      <joint id="27" name="H 2" x="0.1999391721600919" y="-0.020246321048108553" fixed="true" />
      <link id="28" name="Crank 2" a="23" b="25" length="0.029" colour="#f0876a" />
      <link id="29" name="Rod 2" a="25" b="26" length="0.11" />
      <link id="30" name="Rocker 2" a="24" b="26" length="0.054" />
      <ratchet id="31" name="Wheel 2" centre="24" radius="0.04" teeth="18" angle="0.21783425602030698" drag="0.005" />
      <pawl id="32" name="Pawl 2" hinge="26" ratchet="31" length="0.028" />
      <pawl id="33" name="Catch 2" hinge="27" ratchet="31" length="0.028" />
      <driver id="34" name="Motor 2" target="28" speed="3.141592653589793" />
      <joint id="35" name="O 3" x="0.5" y="0" fixed="true" />
      <joint id="36" name="A 3" x="0.515" y="0.025980762113533156" />
      <joint id="37" name="B 3" x="0.595" y="0" />
      <joint id="38" name="C 3" x="0.63" y="0" mass="0.03" />
      <joint id="39" name="G 3" x="0.538" y="0" fixed="true" />
      <joint id="40" name="H 3" x="0.66" y="0" fixed="true" />
      <guide id="41" name="Guide 3" a="39" b="40" />
      <link id="42" name="Crank 3" a="35" b="36" length="0.03" colour="#f0876a" layer="46" />
      <link id="43" name="Yoke 3" a="37" b="38" length="0.035" />
      <slider id="44" name="Slider 3" joint="37" guide="41" />
      <slider id="45" name="Piston 3" joint="38" guide="41" />
      <slot id="46" name="Slot 3" pin="36" target="43" layer="40" friction="0.2">
        <points>
          <point x="-0.08" y="-0.034" />
          <point x="-0.08" y="0.034" />
        </points>
      </slot>
      <driver id="47" name="Motor 3" target="42" speed="3.141592653589793" />
      <joint id="48" name="O 4" x="0.75" y="0" fixed="true" />
      <joint id="49" name="Q 4" x="0.83" y="0" fixed="true" />
      <joint id="50" name="A 4" x="0.75" y="-0.018" />
      <link id="51" name="Crank 4" a="48" b="50" length="0.018" colour="#f0876a" />
      <geneva id="52" name="Wheel 4" centre="49" crank="51" slots="4" radius="0.057" angle="0.7853981633974483" />
      <driver id="53" name="Motor 4" target="51" speed="3.141592653589793" profile="motor" stall="0.02" />
      <joint id="54" name="Foot" x="0" y="-0.2" fixed="true" />
      <joint id="55" name="Hinge" x="0.04" y="-0.2" fixed="true" />
      <joint id="56" name="Tip" x="0.04" y="-0.17" />
      <link id="57" name="Flap" a="55" b="56" length="0.03" />
      <cylinder id="58" name="Ram" a="54" b="56" closed="0.04" stroke="0.02" />
      <driver id="59" name="Valve of the ram" target="58" profile="table" smooth="false">
        <positions>
          <timed-position time="0" position="0.05" />
          <timed-position time="2" position="0.058" />
        </positions>
      </driver>
      <torsion-spring id="60" name="Coil" target="57" stiffness="0.02" rest-angle="1" turns="1" />
    </parts>
    <script>
      <stack x="10" y="10">
        <blocks>
          <when-key key="a" />
          <slide-part target="58" distance="-0.004" seconds="0.5" />
        </blocks>
      </stack>
    </script>
  </mechanism>
</mechwright>
