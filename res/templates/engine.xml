<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="2" mode="mechanism">
  <mechanism>
    <settings length-unit="mm"/>
    <parts>
      <joint id="1" name="O" x="0" y="0" fixed="true"/>
      <joint id="2" name="A" x="0.0068404028665133764" y="0.018793852415718168"/>
      <joint id="3" name="B" x="0" y="0.07840265116744438" mass="0.05"/>
      <joint id="4" name="G" x="0" y="0.04" fixed="true"/>
      <joint id="5" name="H" x="0" y="0.115" fixed="true"/>
      <joint id="6" name="Q" x="0" y="0.17" fixed="true"/>
      <joint id="7" name="V" x="0" y="0.151" mass="0.01"/>
      <joint id="8" name="W" x="0" y="0.1"/>
      <guide id="9" name="Guide" a="4" b="5"/>
      <link id="10" name="Crank" a="1" b="2" length="0.02" colour="#f0876a"/>
      <link id="11" name="Rod" a="2" b="3" length="0.06"/>
      <slider id="12" name="Piston" joint="3" guide="9" length="0.02" width="0.028"/>
      <pulley id="13" name="Small pulley" centre="1" radius="0.016" teeth="20" fastened-to="10"/>
      <pulley id="14" name="Large pulley" centre="6" radius="0.032" teeth="40"/>
      <belt id="15" name="Timing belt">
        <wraps>
          <wrap part="13"/>
          <wrap part="14"/>
        </wraps>
      </belt>
      <cam id="16" name="Cam" centre="6" base-radius="0.016" start="-1.5707963267948966" designed-for="20" fastened-to="14">
        <segments>
          <segment span="1.1344640137963142" to="0.005" law="harmonic"/>
          <segment span="1.1344640137963142" to="0" law="harmonic"/>
          <segment span="4.014257279586958" dwells="true"/>
        </segments>
      </cam>
      <slider id="17" name="Slider" joint="7" guide="9" length="0.003" width="0.003"/>
      <link id="18" name="Valve stem" a="7" b="8" length="0.051" width="0.004" colour="#e9a3c1"/>
      <slider id="19" name="Valve" joint="8" guide="9" length="0.004" width="0.02" colour="#e9a3c1"/>
      <cam-follower id="20" name="Tappet" cam="16" joint="7" carrier="17" tip="flat" radius="0.003" captive="false"/>
      <spring id="21" name="Spring" a="7" b="5" rest-length="0.045" stiffness="300"/>
      <driver id="22" name="Motor" target="10" speed="3.141592653589793"/>
    </parts>
  </mechanism>
</mechwright>
