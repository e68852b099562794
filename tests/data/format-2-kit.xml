<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="2" mode="mechanism">
  <mechanism>
    <settings length-unit="mm" kit-thickness="4" kit-kerf="0.2" kit-fastener="dowel" kit-pin="4" kit-clearance="0.3" kit-bar-width="9" kit-drive="motor" kit-sheet-width="500" kit-sheet-height="300" kit-letter="true" />
    <parts>
      <joint id="1" name="O" x="0" y="0" fixed="true" />
      <joint id="2" name="Q" x="0.1" y="0" fixed="true" />
      <joint id="3" name="A" x="0" y="0.02" />
      <joint id="4" name="B" x="0.1" y="0.095" />
      <link id="5" name="Crank" a="1" b="3" length="0.02" />
      <link id="6" name="Coupler" a="3" b="4" length="0.125" />
      <link id="7" name="Rocker" a="2" b="4" length="0.095" />
      <driver id="8" name="Motor" target="5" speed="2" />
      <cutout id="9" name="Rocker, piece" target="7" kit-layer="3" bend="0.01" />
      <cutout id="10" name="Coupler, piece" target="6" x="0.05" y="0" scale="1.1">
        <points>
          <point x="-0.06" y="0" />
          <point x="0" y="-0.02" />
          <point x="0.09" y="0" />
          <point x="0" y="0.02" />
        </points>
        <holes>
          <hole>
            <points>
              <point x="-0.01" y="0" />
              <point x="0.01" y="-0.005" />
              <point x="0.01" y="0.005" />
            </points>
          </hole>
        </holes>
      </cutout>
    </parts>
  </mechanism>
</mechwright>
